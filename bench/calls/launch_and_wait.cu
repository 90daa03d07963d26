// One launch of 64 blocks that do next to nothing, and the wait for it.
#if WITH_KERNELS
__global__ void number(GLOBAL int* out) {
  Index i = GRID_X;
  out[i] = i;
}
#endif

#if WITH_HOST
WORKLOAD(launch_and_wait) {
  Buffer<int> out(64 * 64);
  measure([&] { LAUNCH(number, 64, 64, out); });
  expect_each(out, [](int i) { return i; });
}
#endif
