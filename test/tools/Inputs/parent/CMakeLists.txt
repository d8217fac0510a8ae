# A project that has half-builtins as a subdirectory, and fails if that changes it.
cmake_minimum_required(VERSION 3.25)
project(Parent LANGUAGES C CXX)

enable_testing()
add_test(NAME own COMMAND own)

get_directory_property(names VARIABLES)
list(FILTER names INCLUDE REGEX "^(CMAKE|BUILD)_")
foreach(name IN LISTS names)
  set(before_${name} "${${name}}")
endforeach()

add_subdirectory("${HALF_BUILTINS_SOURCE}" half-builtins)

foreach(name IN LISTS names)
  if(NOT "${${name}}" STREQUAL "${before_${name}}")
    message(SEND_ERROR "${name} has changed to '${${name}}'")
  endif()
endforeach()

add_executable(own own.cpp)
target_link_libraries(own PRIVATE HalfBuiltins::headers)
