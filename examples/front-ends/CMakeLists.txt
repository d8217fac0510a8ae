# The C library from CMake. docs/front-ends.md has the commands for the other files.
cmake_minimum_required(VERSION 3.25)
project(Library LANGUAGES C)

find_package(HalfBuiltins 0.1 REQUIRED)
foreach(kind shared static)
  add_executable(library-${kind} library.c)
  target_link_libraries(library-${kind} PRIVATE HalfBuiltins::${kind})
endforeach()
