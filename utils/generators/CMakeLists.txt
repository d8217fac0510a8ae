# The programs that write parts of the library and of its manual.

add_subdirectory(prepare-builtins)
add_subdirectory(write-inline-ptx)
if(HALF_BUILTINS_IS_WHOLE)
  add_subdirectory(fit)
  add_subdirectory(accuracy-page)
endif()
