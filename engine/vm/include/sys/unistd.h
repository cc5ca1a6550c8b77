/* Another way to include unistd.h. */
#include <unistd.h>
