add_subdirectory(reference)
add_subdirectory(prepare)
add_subdirectory(toolchain)
add_subdirectory(cli)
