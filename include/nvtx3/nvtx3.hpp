// NVTX for C++. CUB carries the upstream header, which needs only our nvToolsExt.h.
#pragma once
#include <cub/detail/nvtx3.hpp>
