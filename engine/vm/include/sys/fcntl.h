/* Another way to include fcntl.h. */
#include <fcntl.h>
