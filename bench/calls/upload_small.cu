// Copies 16 KiB to the device from the host's ordinary memory.
#if WITH_HOST
WORKLOAD(upload_small) {
  auto values = random_values<int>(4096, 0, 1e9);
  Buffer<int> copy(values.size());
  measure([&] { copy.write(values); });
  expect_each(copy, [&](int i) { return values[i]; });
}
#endif
