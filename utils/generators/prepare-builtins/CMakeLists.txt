add_executable(prepare-builtins
  LowerPlaceholders.cpp PrepareBuiltins.cpp SPIRVNames.cpp Tabulate.cpp)
target_link_libraries(prepare-builtins PRIVATE hb-llvm)
