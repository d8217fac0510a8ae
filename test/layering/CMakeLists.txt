half_builtins_add_suite(layering COMMAND "${CMAKE_COMMAND}"
  "-DUTILS=${PROJECT_SOURCE_DIR}/utils" -P "${CMAKE_CURRENT_SOURCE_DIR}/Check.cmake")
