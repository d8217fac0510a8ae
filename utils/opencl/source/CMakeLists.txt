# What can be read off a program's text and options without a compiler.

add_library(hb-opencl-source STATIC EXCLUDE_FROM_ALL
  DependencyScan.cpp Options.cpp Words.cpp)
target_link_libraries(hb-opencl-source PUBLIC hb-support)
