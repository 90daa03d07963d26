# What find_package(hip) gives.
get_filename_component(HIP_PACKAGE_PREFIX_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

set(HIP_PLATFORM amd)
set(HIP_COMPILER clang)
set(HIP_RUNTIME rocclr)
set(GPU_TARGETS spirv64 CACHE STRING "Has no effect: anychip compiles device code once")
foreach(_hip_prefix hip HIP)
  set(${_hip_prefix}_INCLUDE_DIR "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${_hip_prefix}_INCLUDE_DIRS "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${_hip_prefix}_LIB_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/lib64")
  set(${_hip_prefix}_BIN_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/bin")
  set(${_hip_prefix}_HIPCC_EXECUTABLE "${HIP_PACKAGE_PREFIX_DIR}/bin/hipcc")
  set(${_hip_prefix}_HIPCONFIG_EXECUTABLE "${HIP_PACKAGE_PREFIX_DIR}/bin/hipconfig")
  set(${_hip_prefix}_LIBRARY hip::host hip::device)
  set(${_hip_prefix}_LIBRARIES hip::host hip::device)
endforeach()

if(NOT TARGET hip::amdhip64)
  add_library(hip::amdhip64 UNKNOWN IMPORTED)
  set_target_properties(hip::amdhip64 PROPERTIES
    IMPORTED_LOCATION "${HIP_LIB_INSTALL_DIR}/libamdhip64.so"
    INTERFACE_INCLUDE_DIRECTORIES "${HIP_INCLUDE_DIR}")

  add_library(hip::host INTERFACE IMPORTED)
  set_target_properties(hip::host PROPERTIES
    INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1
    INTERFACE_LINK_LIBRARIES hip::amdhip64)

  # C++ sources become HIP, so the C++ compiler must be hipcc or the toolkit's clang++.
  add_library(hip::device INTERFACE IMPORTED)
  set_target_properties(hip::device PROPERTIES
    INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-x hip>"
    INTERFACE_LINK_LIBRARIES hip::host)
endif()
