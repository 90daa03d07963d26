// Copies 64 MiB from the device to the host's ordinary memory.
#if WITH_HOST
WORKLOAD(download_large) {
  auto values = random_values<int>(16 << 20, 1, 1e9), copy = values;
  Buffer<int> source(values);
  measure([&] { copy.assign(copy.size(), 0); }, [&] { device::read(copy.data(), source.memory, copy.size() * sizeof(int)); });
  expect_each(source, [&](int i) { return copy[i]; });
}
#endif
