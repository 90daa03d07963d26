cmake_minimum_required(VERSION 3.25)
project(uses_cuda CXX CUDA)
find_package(CUDAToolkit 12 REQUIRED)

add_library(separable STATIC ../scale.cu)
add_library(shared SHARED ../twice.cu)
add_executable(kernels ../kernels.cu)
set_target_properties(separable kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
target_link_libraries(kernels separable shared)

add_executable(host ../host.cpp)
target_link_libraries(host shared CUDA::cudart)
