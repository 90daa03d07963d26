# find_package(CCCL), and the same for CUB, libcudacxx and Thrust: fetches upstream's package, and hands over to it.
get_filename_component(_anychip_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
get_filename_component(_anychip_name "${CMAKE_CURRENT_LIST_DIR}" NAME)
execute_process(COMMAND "${_anychip_root}/bin/anychip" fetch RESULT_VARIABLE _anychip_status)
if(NOT _anychip_status EQUAL 0)
  set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
  return()
endif()

set(_anychip_upstream "${_anychip_root}/templates/lib64/rapids/cmake")
include("${_anychip_upstream}/${_anychip_name}/${_anychip_name}-config.cmake")

# The headers must be found through the toolkit, whose drivers wrap them. Thrust would look for CUB only later.
if(TARGET _Thrust_Thrust AND NOT TARGET _CUB_CUB)
  find_package(CUB CONFIG QUIET NO_DEFAULT_PATH PATHS "${_anychip_upstream}/cub")
endif()
foreach(_anychip_target _Thrust_Thrust _CUB_CUB _libcudacxx_libcudacxx)
  if(TARGET ${_anychip_target})
    set_target_properties(${_anychip_target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_anychip_root}/include")
  endif()
endforeach()
