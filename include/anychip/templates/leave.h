// Undoes enter.h.
#undef __ANYCHIP_UPSTREAM

#ifdef __HIP__
// rocThrust's names for the device system.
#if defined(THRUST_NAMESPACE_BEGIN) && !defined(THRUST_DEVICE_SYSTEM_HIP)
#define THRUST_DEVICE_SYSTEM_HIP THRUST_DEVICE_SYSTEM_CUDA
#define THRUST_HIP_FUNCTION __host__ __device__ __forceinline__
#define hip_category cuda_category
#define ROCTHRUST_VERSION 300100
THRUST_NAMESPACE_BEGIN
namespace cuda {}
namespace cuda_cub {}
namespace system {
namespace cuda {}
namespace hip = cuda;
}  // namespace system
namespace hip = cuda;
namespace hip_rocprim = cuda_cub;
THRUST_NAMESPACE_END
#endif

#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__CUDA_ARCH__")
#pragma pop_macro("__CUDA_ARCH_LIST__")
#pragma pop_macro("CUDA_VERSION")
#pragma pop_macro("cub")
#endif

#pragma pop_macro("__NVCC__")
#pragma pop_macro("__CUDACC_RTC__")
