add_subdirectory(prepare)
