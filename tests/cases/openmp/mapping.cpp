// Counts of references, members, attached pointers, mappers, lambdas, the device's variables and CUDA's memory.
// flags: -fopenmp
#include <cuda_runtime_api.h>
#include <omp.h>

#include "../check.h"

struct Row {
  char tag;
  int length;
  double* values;
};
struct Owned {
  int length, *values;
};
#pragma omp declare mapper(Owned owned) map(owned, owned.values[:owned.length])

int scale = 2, table[4] = {1, 2, 3, 4};
#pragma omp declare target to(scale) link(table)

template <class F> void on_device(F f) {
#pragma omp target teams distribute parallel for
  for (int i = 0; i < 4; i++) f(i);
}

void sections() {
  int grid[6][8] = {}, *cells = grid[0], count = 1;
#pragma omp target data map(to : grid)
  {
#pragma omp target teams distribute parallel for
    for (int i = 0; i < 48; i++) cells[i] = 1;
#pragma omp target update from(grid[1:2:3][2:2:3])
#pragma omp target update from(grid[2:2][7:1])
  }
  same("rows", vector(cells, cells + 48), gen<int>(48, [](int i) { return i == 10 || i == 13 || i == 34 || i == 37 || i == 23 || i == 31; }));

  // The pointer is before what is mapped, and the device's bound is not the host's.
  vector<int> marks(3000);
  int* p = marks.data();
#pragma omp target data map(p[1000:2000], count)
  {
#pragma omp target map(count)
    count = 2000;
#pragma omp target teams distribute parallel for map(count)
    for (int i = 0; i < count; i++) p[1000 + i]++;
#pragma omp target teams distribute map(count)
    for (int i = 0; i < count; i++) p[1000 + i]++;
  }
  same("marks", marks, gen<int>(3000, [](int i) { return i < 1000 ? 0 : 2; }));
}

int main() {
  sections();
  int device = omp_get_default_device(), a[8] = {};
#pragma omp target enter data map(to : a)
#pragma omp target enter data map(to : a[2:4])
#pragma omp target
  for (int& x : a) x = 7;
#pragma omp target exit data map(from : a[2:4])
  EXPECT(a[2] == 0 && omp_target_is_present(a, device));
#pragma omp target update from(a[0:4:2])
  same("strided", vector(a, a + 8), {7, 0, 7, 0, 7, 0, 7, 0});
#pragma omp target update from(a[1:2:2])
  same("strided from 1", vector(a, a + 8), {7, 7, 7, 7, 7, 0, 7, 0});
#pragma omp target exit data map(delete : a)
  EXPECT(!omp_target_is_present(a, device));

  double values[] = {1, 2, 3};
  Row row = {'r', 3, values};
#pragma omp target map(row.length, row.values, row.values[1:2])
  row.values[2] += row.values[1] + row.length--;
  EXPECT(row.length == 2 && row.values == values && values[2] == 8);

  Owned owned[] = {{2, a}, {3, a + 4}};
#pragma omp target map(owned)
  owned[1].values[2] = owned[0].values[0] + owned[1].length;
  EXPECT(a[6] == 10 && owned[1].values == a + 4);

  scale = 3;
#pragma omp target update to(scale)
#pragma omp target map(table) firstprivate(values)
  table[3] *= scale++ * ++values[0];
#pragma omp target update from(scale)
  EXPECT(table[3] == 24 && scale == 4 && values[0] == 1);

  int *p = a, *theirs, offset = 5, copied[4];
#pragma omp target data map(a, offset)
  on_device([p, &offset](int i) { p[i] = i + offset; });
  CK(cudaMalloc(&theirs, sizeof copied));
#pragma omp target data map(to : p[:4]) use_device_ptr(p)
  CK(cudaMemcpy(theirs, p, sizeof copied, cudaMemcpyDeviceToDevice));
#pragma omp target teams loop is_device_ptr(theirs)
  for (int i = 0; i < 4; i++) theirs[i] *= 2;
  CK(cudaMemcpy(copied, theirs, sizeof copied, cudaMemcpyDeviceToHost));
  same("CUDA's memory", vector(copied, copied + 4), {10, 12, 14, 16});
  return done();
}
