/* Another way to include signal.h. */
#include <signal.h>
