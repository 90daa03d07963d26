/* rocRAND's host API, as calls of hipRAND. */
#pragma once
#include "../hiprand/hiprand.h"

#define ROCRAND_VERSION 400000
#define ROCRAND_XORWOW_DEFAULT_SEED 0ULL
#define ROCRAND_MRG32K3A_DEFAULT_SEED 12345ULL
#define ROCRAND_PHILOX4x32_DEFAULT_SEED 0xdeadbeefdeadbeefULL

typedef hiprandGenerator_t rocrand_generator;
typedef hiprandDiscreteDistribution_t rocrand_discrete_distribution;

typedef enum rocrand_status {
  ROCRAND_STATUS_SUCCESS = 0,
  ROCRAND_STATUS_VERSION_MISMATCH = 100,
  ROCRAND_STATUS_NOT_CREATED,
  ROCRAND_STATUS_ALLOCATION_FAILED,
  ROCRAND_STATUS_TYPE_ERROR,
  ROCRAND_STATUS_OUT_OF_RANGE,
  ROCRAND_STATUS_LENGTH_NOT_MULTIPLE,
  ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED,
  ROCRAND_STATUS_LAUNCH_FAILURE,
  ROCRAND_STATUS_INTERNAL_ERROR
} rocrand_status;

#define __ANYCHIP_RNG(name) ROCRAND_RNG_##name = HIPRAND_RNG_##name
typedef enum rocrand_rng_type {
  __ANYCHIP_RNG(PSEUDO_DEFAULT), __ANYCHIP_RNG(PSEUDO_XORWOW), __ANYCHIP_RNG(PSEUDO_MRG32K3A),
  __ANYCHIP_RNG(PSEUDO_MTGP32), __ANYCHIP_RNG(PSEUDO_MT19937), __ANYCHIP_RNG(PSEUDO_PHILOX4_32_10),
  __ANYCHIP_RNG(QUASI_DEFAULT), __ANYCHIP_RNG(QUASI_SOBOL32), __ANYCHIP_RNG(QUASI_SCRAMBLED_SOBOL32),
  __ANYCHIP_RNG(QUASI_SOBOL64), __ANYCHIP_RNG(QUASI_SCRAMBLED_SOBOL64)
} rocrand_rng_type;
#undef __ANYCHIP_RNG

typedef enum rocrand_ordering {
  ROCRAND_ORDERING_PSEUDO_BEST = HIPRAND_ORDERING_PSEUDO_BEST,
  ROCRAND_ORDERING_PSEUDO_DEFAULT,
  ROCRAND_ORDERING_PSEUDO_SEEDED,
  ROCRAND_ORDERING_PSEUDO_LEGACY,
  ROCRAND_ORDERING_PSEUDO_DYNAMIC,
  ROCRAND_ORDERING_QUASI_DEFAULT = HIPRAND_ORDERING_QUASI_DEFAULT
} rocrand_ordering;

static inline rocrand_status __anychip_rocrand_status(hiprandStatus_t status) {
  if (status <= HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED) return (rocrand_status)status;
  return status == HIPRAND_STATUS_LAUNCH_FAILURE ? ROCRAND_STATUS_LAUNCH_FAILURE : ROCRAND_STATUS_INTERNAL_ERROR;
}

#define __ANYCHIP_ROC(name, parameters, call) \
  static inline rocrand_status rocrand_##name parameters { return __anychip_rocrand_status(hiprand##call); }
#define __ANYCHIP_ROC_REALS(T, suffix, Suffix) \
  __ANYCHIP_ROC(generate_uniform##suffix, (rocrand_generator g, T* to, size_t n), GenerateUniform##Suffix(g, to, n)) \
  __ANYCHIP_ROC(generate_normal##suffix, (rocrand_generator g, T* to, size_t n, T mean, T deviation), \
                GenerateNormal##Suffix(g, to, n, mean, deviation)) \
  __ANYCHIP_ROC(generate_log_normal##suffix, (rocrand_generator g, T* to, size_t n, T mean, T deviation), \
                GenerateLogNormal##Suffix(g, to, n, mean, deviation))

__ANYCHIP_ROC(create_generator, (rocrand_generator* g, rocrand_rng_type type),
              CreateGenerator(g, (hiprandRngType_t)type))
__ANYCHIP_ROC(create_generator_host_blocking, (rocrand_generator* g, rocrand_rng_type type),
              CreateGeneratorHost(g, (hiprandRngType_t)type))
__ANYCHIP_ROC(destroy_generator, (rocrand_generator g), DestroyGenerator(g))
__ANYCHIP_ROC(initialize_generator, (rocrand_generator g), GenerateSeeds(g))
__ANYCHIP_ROC(set_stream, (rocrand_generator g, hipStream_t stream), SetStream(g, stream))
__ANYCHIP_ROC(set_seed, (rocrand_generator g, unsigned long long seed), SetPseudoRandomGeneratorSeed(g, seed))
__ANYCHIP_ROC(set_offset, (rocrand_generator g, unsigned long long offset), SetGeneratorOffset(g, offset))
__ANYCHIP_ROC(set_ordering, (rocrand_generator g, rocrand_ordering order),
              SetGeneratorOrdering(g, (hiprandOrdering_t)order))
__ANYCHIP_ROC(set_quasi_random_generator_dimensions, (rocrand_generator g, unsigned dimensions),
              SetQuasiRandomGeneratorDimensions(g, dimensions))
__ANYCHIP_ROC(generate, (rocrand_generator g, unsigned* to, size_t n), Generate(g, to, n))
__ANYCHIP_ROC(generate_long_long, (rocrand_generator g, unsigned long long* to, size_t n), GenerateLongLong(g, to, n))
__ANYCHIP_ROC(generate_poisson, (rocrand_generator g, unsigned* to, size_t n, double mean),
              GeneratePoisson(g, to, n, mean))
__ANYCHIP_ROC_REALS(float, , )
__ANYCHIP_ROC_REALS(double, _double, Double)
__ANYCHIP_ROC(create_poisson_distribution, (double mean, rocrand_discrete_distribution* table),
              CreatePoissonDistribution(mean, table))
__ANYCHIP_ROC(destroy_discrete_distribution, (rocrand_discrete_distribution table), DestroyDistribution(table))
#undef __ANYCHIP_ROC
#undef __ANYCHIP_ROC_REALS

static inline rocrand_status rocrand_create_generator_host(rocrand_generator* g, rocrand_rng_type type) {
  return rocrand_create_generator_host_blocking(g, type);
}

static inline rocrand_status rocrand_get_version(int* version) {
  return version ? (*version = ROCRAND_VERSION, ROCRAND_STATUS_SUCCESS) : ROCRAND_STATUS_OUT_OF_RANGE;
}
