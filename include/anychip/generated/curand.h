// Generated from crates/libraries. Do not edit.
#pragma once

typedef enum curandOrdering_t {
  CURAND_ORDERING_PSEUDO_BEST = 100,
  CURAND_ORDERING_PSEUDO_DEFAULT = 101,
  CURAND_ORDERING_PSEUDO_SEEDED = 102,
  CURAND_ORDERING_PSEUDO_LEGACY = 103,
  CURAND_ORDERING_PSEUDO_DYNAMIC = 104,
  CURAND_ORDERING_QUASI_DEFAULT = 201,
} curandOrdering_t;
typedef enum curandRngType_t {
  CURAND_RNG_TEST = 0,
  CURAND_RNG_PSEUDO_DEFAULT = 100,
  CURAND_RNG_PSEUDO_XORWOW = 101,
  CURAND_RNG_PSEUDO_MRG32K3A = 121,
  CURAND_RNG_PSEUDO_MTGP32 = 141,
  CURAND_RNG_PSEUDO_MT19937 = 142,
  CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
  CURAND_RNG_QUASI_DEFAULT = 200,
  CURAND_RNG_QUASI_SOBOL32 = 201,
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 202,
  CURAND_RNG_QUASI_SOBOL64 = 203,
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 204,
} curandRngType_t;
typedef enum curandStatus_t {
  CURAND_STATUS_SUCCESS = 0,
  CURAND_STATUS_VERSION_MISMATCH = 100,
  CURAND_STATUS_NOT_INITIALIZED = 101,
  CURAND_STATUS_ALLOCATION_FAILED = 102,
  CURAND_STATUS_TYPE_ERROR = 103,
  CURAND_STATUS_OUT_OF_RANGE = 104,
  CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
  CURAND_STATUS_LAUNCH_FAILURE = 201,
  CURAND_STATUS_PREEXISTING_FAILURE = 202,
  CURAND_STATUS_INITIALIZATION_FAILED = 203,
  CURAND_STATUS_ARCH_MISMATCH = 204,
  CURAND_STATUS_INTERNAL_ERROR = 999,
} curandStatus_t;
typedef struct __anychip_discrete* curandDiscreteDistribution_t;
typedef struct curandGenerator_st* curandGenerator_t;
curandStatus_t curandCreateGenerator(curandGenerator_t* created, curandRngType_t kind);
curandStatus_t curandCreateGeneratorHost(curandGenerator_t* created, curandRngType_t kind);
curandStatus_t curandDestroyGenerator(curandGenerator_t handle);
curandStatus_t curandGetVersion(int* version);
curandStatus_t curandSetStream(curandGenerator_t handle, cudaStream_t stream);
curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t handle, unsigned long long seed);
curandStatus_t curandSetGeneratorOffset(curandGenerator_t handle, unsigned long long offset);
curandStatus_t curandSetGeneratorOrdering(curandGenerator_t handle, curandOrdering_t ordering);
curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t handle, unsigned int dimensions);
curandStatus_t curandGenerateSeeds(curandGenerator_t handle);
curandStatus_t curandGenerate(curandGenerator_t handle, unsigned int* output, size_t count);
curandStatus_t curandGenerateLongLong(curandGenerator_t handle, unsigned long long* output, size_t count);
curandStatus_t curandGenerateUniform(curandGenerator_t handle, float* output, size_t count);
curandStatus_t curandGenerateUniformDouble(curandGenerator_t handle, double* output, size_t count);
curandStatus_t curandGenerateNormal(curandGenerator_t handle, float* output, size_t count, float mean, float deviation);
curandStatus_t curandGenerateNormalDouble(curandGenerator_t handle, double* output, size_t count, double mean, double deviation);
curandStatus_t curandGenerateLogNormal(curandGenerator_t handle, float* output, size_t count, float mean, float deviation);
curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t handle, double* output, size_t count, double mean, double deviation);
curandStatus_t curandGeneratePoisson(curandGenerator_t handle, unsigned int* output, size_t count, double mean);
curandStatus_t curandCreatePoissonDistribution(double mean, curandDiscreteDistribution_t* created);
curandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t distribution);
