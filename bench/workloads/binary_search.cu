// Looks keys up in a sorted table.
#if WITH_KERNELS
__global__ void binary_search(int n, int size, GLOBAL const int* table, GLOBAL const int* keys, GLOBAL int* places) {
  Index i = GRID_X;
  if (i >= n) return;
  int key = keys[i], low = 0, high = size;
  while (low < high) {
    int middle = (low + high) / 2;
    if (table[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  places[i] = low;
}
#endif

#if WITH_HOST
WORKLOAD(binary_search) {
  int n = sized(1000000, 16000000), size = 100000;
  auto table = random_values<int>(size, 0, 1e9), keys = random_values<int>(n, 0, 1e9);
  std::sort(table.begin(), table.end());
  Buffer<int> dtable(table), dkeys(keys), places(n);
  measure([&] { LAUNCH(binary_search, blocks(n, 256), 256, n, size, dtable, dkeys, places); });
  expect_some(places, [&](int i) { return std::lower_bound(table.begin(), table.end(), keys[i]) - table.begin(); });
}
#endif
