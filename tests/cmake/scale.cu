// No host code needs this file.
#include "api.h"

__device__ int scale(int x) { return 10 * x; }
