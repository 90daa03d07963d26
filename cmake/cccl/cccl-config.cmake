# find_package(CCCL), and the same for CUB, libcudacxx and Thrust: fetches upstream's package, and hands over to it.
get_filename_component(_anychip_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
get_filename_component(_anychip_name "${CMAKE_CURRENT_LIST_DIR}" NAME)
execute_process(COMMAND "${_anychip_root}/bin/anychip" fetch RESULT_VARIABLE _anychip_status)
if(NOT _anychip_status EQUAL 0)
  set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
  return()
endif()
include("${_anychip_root}/templates/lib64/rapids/cmake/${_anychip_name}/${_anychip_name}-config.cmake")
