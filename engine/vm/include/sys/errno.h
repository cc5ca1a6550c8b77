/* Another way to include errno.h. */
#include <errno.h>
