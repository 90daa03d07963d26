cmake_minimum_required(VERSION 3.25)
project(uses_libraries CXX)

find_package(CUDAToolkit 12 REQUIRED)
find_package(Thrust 2 REQUIRED CONFIG)
thrust_create_target(Thrust)
foreach(package CUB CCCL rmm hipblas hipblaslt hipfft hiprand rocrand hipsparse rocsparse hipsolver hipcub
                rocthrust rocprim)
  find_package(${package} 0.8 REQUIRED)
endforeach()
# These need a HIP compiler. Asking for a property fails if there is no such target.
foreach(target hip::hipcub roc::rocthrust roc::rocprim_hip)
  get_target_property(links ${target} INTERFACE_LINK_LIBRARIES)
endforeach()

add_executable(host host.cpp)
target_link_libraries(host Thrust CUB::CUB CCCL::CCCL rmm::rmm CUDA::cublas CUDA::cublasLt_static CUDA::cufft
  CUDA::curand_static CUDA::cusparse CUDA::cusolver roc::hipblas roc::hipblaslt hip::hipfft hip::hiprand
  roc::rocrand roc::hipsparse roc::rocsparse roc::hipsolver roc::rocprim)
