/* Another way to include sys/wait.h. */
#include <sys/wait.h>
