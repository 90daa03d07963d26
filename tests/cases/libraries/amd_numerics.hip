// The names that only HIP has: hipFFT, hipRAND, rocRAND, hipSPARSE and rocSPARSE.
// flags: -lhipfft -lhiprand -lrocrand -lhipsparse -lrocsparse
#include <hipfft/hipfft.h>
#include <hiprand/hiprand_kernel.h>
#include <rocrand/rocrand_kernel.h>
#include <rocsparse/rocsparse.h>

#include "../check.h"

template <class T> struct Array {
  T* p;
  size_t n;
  Array(const vector<T>& values) : n(values.size()) {
    CK(hipMalloc(&p, n * sizeof(T)));
    CK(hipMemcpy(p, values.data(), n * sizeof(T), hipMemcpyHostToDevice));
  }
  explicit Array(size_t n) : Array(vector<T>(n)) {}
  operator T*() const { return p; }
  vector<T> get() const {
    vector<T> values(n);
    CK(hipMemcpy(values.data(), p, n * sizeof(T), hipMemcpyDeviceToHost));
    return values;
  }
};
typedef vector<double> Doubles;

void fft() {
  hipfftHandle plan = nullptr;
  Array<double> data({1, 0, 2, 0, 3, 0, 4, 0});
  CK(hipfftPlan1d(&plan, 4, HIPFFT_Z2Z, 1));
  CK(hipfftSetStream(plan, nullptr));
  CK(hipfftExecZ2Z(plan, (hipfftDoubleComplex*)data.p, (hipfftDoubleComplex*)data.p, HIPFFT_BACKWARD));
  approx("fft", data.get(), Doubles{10, 0, -2, -2, -2, 0, -2, 2}, 1e-14);
  CK(hipfftDestroy(plan));
}

__host__ __device__ float first_uniform(unsigned lane) {
  hiprandState state;
  hiprand_init(5, lane, 0, &state);
  return hiprand_uniform(&state);
}

__global__ void draw(float* uniform, double2* normal) {
  rocrand_state_mrg32k3a state;
  rocrand_init(5, threadIdx.x, 0, &state);
  uniform[threadIdx.x] = first_uniform(threadIdx.x);
  normal[threadIdx.x] = rocrand_normal_double2(&state);
}

// A generator's first values are those of its first subsequences, which host code can draw too.
void generators() {
  const int n = 300;
  Array<float> uniform(n), generated(n);
  Array<double> normal(2 * n), pairs(2 * n);
  draw<<<1, n>>>(uniform, (double2*)normal.p);
  same("on the host", gen<float>(n, first_uniform), uniform.get());

  hiprandGenerator_t hip;
  CK(hiprandCreateGenerator(&hip, HIPRAND_RNG_PSEUDO_DEFAULT));
  CK(hiprandSetPseudoRandomGeneratorSeed(hip, 5));
  CK(hiprandGenerateUniform(hip, generated, n));
  same("hiprand", generated.get(), uniform.get());
  CK(hiprandDestroyGenerator(hip));

  rocrand_generator roc;
  CK(rocrand_create_generator(&roc, ROCRAND_RNG_PSEUDO_MRG32K3A));
  CK(rocrand_set_seed(roc, 5));
  CK(rocrand_generate_normal_double(roc, pairs, 2 * n, 0, 1));
  approx("rocrand", pairs.get(), normal.get(), 1e-12);
  EXPECT_EQ(rocrand_generate_poisson(roc, (unsigned*)pairs.p, n, -1), ROCRAND_STATUS_OUT_OF_RANGE);
  CK(rocrand_destroy_generator(roc));
}

// A is [2 0 0; 1 4 0; 0 3 5].
void sparse() {
  const auto none = rocsparse_operation_none, transpose = rocsparse_operation_transpose;
  const auto index = rocsparse_indextype_i32;
  const auto base = rocsparse_index_base_zero;
  const auto type = rocsparse_datatype_f64_r;
  const double one = 1, zero = 0;
  Array<int> offsets({0, 1, 3, 5}), columns({0, 0, 1, 1, 2}), new_offsets(4), new_columns(6);
  Array<double> values({2, 1, 4, 3, 5}), x({1, 2, 3}), y(3), new_values(6), square(9), other(9);
  rocsparse_handle h;
  rocsparse_spmat_descr a, c;
  rocsparse_dnvec_descr dx, dy;
  rocsparse_dnmat_descr dense, result;
  CK(rocsparse_create_handle(&h));
  CK(rocsparse_create_csr_descr(&a, 3, 3, 5, offsets, columns, values, index, index, base, type));
  CK(rocsparse_create_dnvec_descr(&dx, 3, x, type));
  CK(rocsparse_create_dnvec_descr(&dy, 3, y, type));
  CK(rocsparse_create_dnmat_descr(&dense, 3, 3, 3, square, type, rocsparse_order_row));
  CK(rocsparse_create_dnmat_descr(&result, 3, 3, 3, other, type, rocsparse_order_row));
  size_t size;
  void* buffer;
#define STAGES(name, ...) \
  CK(rocsparse_##name(__VA_ARGS__, rocsparse_##name##_alg_default, rocsparse_##name##_stage_buffer_size, &size, nullptr)); \
  CK(hipMalloc(&buffer, size)); \
  for (int stage : {2, 3}) \
  CK(rocsparse_##name(__VA_ARGS__, rocsparse_##name##_alg_default, (rocsparse_##name##_stage)stage, &size, buffer))

  STAGES(spmv, h, transpose, &one, a, dx, &zero, dy, type);
  same("spmv", y.get(), {4, 17, 15});
  STAGES(spsv, h, none, &one, a, dx, dy, type);
  approx("spsv", y.get(), Doubles{0.5, 0.375, 0.375}, 1e-14);

  CK(rocsparse_sparse_to_dense(h, a, dense, rocsparse_sparse_to_dense_alg_default, &size, nullptr));
  CK(hipMalloc(&buffer, size));
  CK(rocsparse_sparse_to_dense(h, a, dense, rocsparse_sparse_to_dense_alg_default, &size, buffer));
  STAGES(spmm, h, none, none, &one, a, dense, &zero, result, type);
  same("spmm", other.get(), {4, 0, 0, 6, 16, 0, 3, 27, 25});
  STAGES(spsm, h, none, none, &one, a, result, result, type);
  approx("spsm", other.get(), square.get(), 1e-14);

  int64_t rows, width, nnz;
  CK(rocsparse_create_csr_descr(&c, 3, 3, 0, new_offsets, nullptr, nullptr, index, index, base, type));
#define PRODUCT(stage) \
  rocsparse_spgemm(h, none, none, &one, a, a, nullptr, a, c, type, rocsparse_spgemm_alg_default, rocsparse_spgemm_stage_##stage, &size, buffer)
  CK(PRODUCT(buffer_size));
  CK(PRODUCT(nnz));
  CK(rocsparse_spmat_get_size(c, &rows, &width, &nnz));
  CK(nnz != 6);
  CK(rocsparse_csr_set_pointers(c, new_offsets, new_columns, new_values));
  CK(PRODUCT(compute));
  same("spgemm", new_values.get(), {4, 6, 16, 3, 27, 25});
  same("its offsets", new_offsets.get(), {0, 1, 3, 6});

  rocsparse_mat_descr general;
  CK(rocsparse_create_mat_descr(&general));
  CK(rocsparse_dcsrmv(h, none, 3, 3, 5, &one, general, values, offsets, columns, nullptr, x, &zero, y));
  same("csrmv", y.get(), {2, 9, 21});
  CK(rocsparse_csr2csc_buffer_size(h, 3, 3, 5, offsets, columns, rocsparse_action_numeric, &size));
  CK(hipMalloc(&buffer, size));
  CK(rocsparse_dcsr2csc(h, 3, 3, 5, values, offsets, columns, new_values, new_columns, new_offsets, rocsparse_action_numeric, base, buffer));
  same("csr2csc", new_offsets.get(), {0, 2, 4, 5});

  EXPECT_EQ(rocsparse_create_dnvec_descr(&dx, -1, x, type), rocsparse_status_invalid_size);
  EXPECT_EQ(rocsparse_coo2csr(nullptr, columns, 5, 3, offsets, base), rocsparse_status_invalid_handle);
  EXPECT_EQ(rocsparse_spmat_get_size(nullptr, &rows, &width, &nnz), rocsparse_status_invalid_pointer);
  for (auto matrix : {a, c}) CK(rocsparse_destroy_spmat_descr(matrix));
  CK(rocsparse_destroy_handle(h));
}

int main() {
  fft();
  generators();
  sparse();
  return done();
}
