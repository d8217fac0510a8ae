add_custom_target(hb-accuracy-page
  COMMAND "${CMAKE_COMMAND}" -E create_symlink "${CMAKE_CURRENT_SOURCE_DIR}/accuracy_page.py"
    "${PROJECT_BINARY_DIR}/bin/hb-accuracy-page"
  VERBATIM)
