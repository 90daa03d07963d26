// Copies 64 MiB to the device from the host's ordinary memory.
#if WITH_HOST
WORKLOAD(upload_large) {
  auto values = random_values<int>(16 << 20, 0, 1e9);
  Buffer<int> copy(values.size());
  measure([&] { copy.write(values); });
  expect_each(copy, [&](int i) { return values[i]; });
}
#endif
