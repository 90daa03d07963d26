set(PACKAGE_VERSION 25.04.00)
include("${CMAKE_CURRENT_LIST_DIR}/../hip/compatible.cmake")
