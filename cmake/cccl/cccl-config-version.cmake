set(PACKAGE_VERSION 2.8.4.0)
include("${CMAKE_CURRENT_LIST_DIR}/../hip/compatible.cmake")
