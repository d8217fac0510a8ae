# Without MPFR there is no hb-reference, and whatever needs it is left out.
find_path(HALF_BUILTINS_MPFR_INCLUDE_DIR mpfr.h)
find_library(HALF_BUILTINS_MPFR_LIBRARY mpfr)
mark_as_advanced(HALF_BUILTINS_MPFR_INCLUDE_DIR HALF_BUILTINS_MPFR_LIBRARY)
if(NOT HALF_BUILTINS_MPFR_INCLUDE_DIR OR NOT HALF_BUILTINS_MPFR_LIBRARY)
  return()
endif()

add_library(hb-reference STATIC EXCLUDE_FROM_ALL NearTies.cpp Reference.cpp)
target_include_directories(hb-reference SYSTEM
  PUBLIC "${HALF_BUILTINS_MPFR_INCLUDE_DIR}")
target_link_libraries(hb-reference PUBLIC hb-host LLVMSupport "${HALF_BUILTINS_MPFR_LIBRARY}")
