#include <cstdio>
#include <rmm/device_scalar.hpp>

int main() { printf("%d", rmm::device_scalar<int>(42042, rmm::cuda_stream_default).value(rmm::cuda_stream_default)); }
