cmake_minimum_required(VERSION 3.25)
project(uses_hip CXX HIP)
find_package(hip 6 REQUIRED)

set_source_files_properties(../scale.cu ../twice.cu ../kernels.cu PROPERTIES LANGUAGE HIP)
add_compile_options($<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>)
add_library(separable STATIC ../scale.cu)
add_library(shared SHARED ../twice.cu)
add_executable(kernels ../kernels.cu)
target_link_libraries(kernels separable shared)

add_executable(host ../host.cpp)
target_link_libraries(host shared hip::host)
