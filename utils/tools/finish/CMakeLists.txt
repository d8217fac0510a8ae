# The device link, as a program of its own.

add_executable(half-builtins-finish
  Backdate.cpp Import.cpp ImportSPIR.cpp Main.cpp Report.cpp)
target_link_libraries(half-builtins-finish
  PRIVATE hb-passes hb-vectorize hb-support hb-llvm)
set_target_properties(half-builtins-finish PROPERTIES
  HB_HAS_LLVM ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
