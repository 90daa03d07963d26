/* hipRAND's device API. */
#pragma once
#include "hiprand/hiprand_kernel.h"
