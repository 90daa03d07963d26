# Each library has the version that it has in ROCm 6.2.
set(_versions hipblas 2.2.0 hipblaslt 0.8.0 hipfft 1.0.14 hiprand 2.11.0 rocrand 3.1.0 hipsparse 3.1.1
  rocsparse 3.2.0 hipsolver 2.2.0 hipcub 3.2.0 rocthrust 3.1.0 rocprim 3.2.0)
get_filename_component(_name "${CMAKE_CURRENT_LIST_DIR}" NAME)
string(REGEX MATCH "${_name};([0-9.]+)" _entry "${_versions}")
set(PACKAGE_VERSION ${CMAKE_MATCH_1})
include("${CMAKE_CURRENT_LIST_DIR}/../hip/compatible.cmake")
