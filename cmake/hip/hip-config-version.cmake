set(PACKAGE_VERSION 6.2.0)
include("${CMAKE_CURRENT_LIST_DIR}/compatible.cmake")
