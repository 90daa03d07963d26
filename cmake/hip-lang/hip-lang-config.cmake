# What enable_language(HIP) links into each target that has HIP sources.
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")

foreach(_hip_target hip-lang::host hip-lang::device)
  if(NOT TARGET ${_hip_target})
    add_library(${_hip_target} INTERFACE IMPORTED)
    set_target_properties(${_hip_target} PROPERTIES INTERFACE_LINK_LIBRARIES hip::host)
  endif()
endforeach()
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
