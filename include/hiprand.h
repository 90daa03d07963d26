/* hipRAND's host API. */
#pragma once
#include "hiprand/hiprand.h"
