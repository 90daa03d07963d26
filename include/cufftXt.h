/* cuFFT's extended API. */
#pragma once
#include "cufft.h"
