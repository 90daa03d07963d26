// Thrust's algorithms: on its CUDA back end, or on its OpenMP one.
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include <numeric>

void sort_words(int n) {
  auto values = random_values<unsigned>(n, 0, 4294967296.0);
  Buffer<unsigned> keys(values);
  unsigned* first = keys;
  measure([&] { keys.write(values); }, [&] { thrust::sort(thrust::device, first, first + n); });
  std::sort(values.begin(), values.end());
  expect_each(keys, [&](int i) { return values[i]; });
}

void sum_words(int n, bool keeps_all) {
  auto values = random_values<int>(n, 0, 100);
  Buffer<int> in(values), out(n);
  int *first = in, *sums = out, total = 0;
  measure([&] {
    if (keeps_all) thrust::inclusive_scan(thrust::device, first, first + n, sums);
    else total = thrust::reduce(thrust::device, first, first + n);
  });
  std::partial_sum(values.begin(), values.end(), values.begin());
  if (keeps_all) expect_each(out, [&](int i) { return values[i]; });
  else expect(total, values.back());
}

WORKLOAD(sort_small) { sort_words(100000); }
WORKLOAD(sort_large) { sort_words(sized(4000000, 40000000)); }
WORKLOAD(reduce_small) { sum_words(100000, false); }
WORKLOAD(reduce_large) { sum_words(16000000, false); }
WORKLOAD(scan_small) { sum_words(100000, true); }
WORKLOAD(scan_large) { sum_words(16000000, true); }
