/* Type-generic mathematics. Every real argument is computed as a double. */
#include <complex.h>
#include <math.h>
