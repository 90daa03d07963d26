/* hipFFT's extended API. */
#pragma once
#include "hipfft.h"
