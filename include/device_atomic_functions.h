/* Another name for device_functions.h. */
#pragma once
#include "device_functions.h"
