# What find_package(rmm) gives, for CUDA and HIP alike.
get_filename_component(_rmm_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
find_package(CCCL CONFIG QUIET NO_DEFAULT_PATH PATHS "${CMAKE_CURRENT_LIST_DIR}/../cccl")
set(rmm_FOUND ${CCCL_FOUND})

if(rmm_FOUND AND NOT TARGET rmm::rmm)
  add_library(rmm::rmm INTERFACE IMPORTED)
  set_target_properties(rmm::rmm PROPERTIES
    INTERFACE_COMPILE_DEFINITIONS LIBCUDACXX_ENABLE_EXPERIMENTAL_MEMORY_RESOURCE=
    INTERFACE_COMPILE_FEATURES cxx_std_17
    INTERFACE_INCLUDE_DIRECTORIES "${_rmm_root}/include"
    INTERFACE_LINK_LIBRARIES "${_rmm_root}/lib64/libcudart.so")
endif()
