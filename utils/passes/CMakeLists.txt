# The device link, which is all the code here that edits users' IR.

add_library(hb-passes OBJECT
  BindIntrinsics.cpp CallBuiltin.cpp DeferBuiltins.cpp DefineInline.cpp DriverBuiltins.cpp
  ExcessPrecision.cpp ExpandHalfAtomics.cpp ExpandHalfDivision.cpp HintVectorWidth.cpp
  InlineBuiltins.cpp IsolateNarrowings.cpp KeepKernel.cpp KeepSubnormals.cpp
  LegalizeSPIRV.cpp LinkLibrary.cpp LowerHalf.cpp LowerNVPTXOperators.cpp Pipeline.cpp
  PlainCalls.cpp PoclCalls.cpp PoclLocals.cpp PoclNames.cpp PrepareAMDGCN.cpp
  PrepareNVPTX.cpp PrepareSPIRVBackEnd.cpp Retarget.cpp SettleContraction.cpp
  ShieldLibrary.cpp SplitPrintf.cpp StrictCalls.cpp Support.cpp VectorizeWorkItems.cpp)
target_link_libraries(hb-passes PUBLIC hb-llvm-api half-builtins-headers)
add_subdirectory(vectorize)

add_executable(half-builtins-finish Adopt.cpp ImportSPIR.cpp Main.cpp Report.cpp
  ../toolchain/Format.cpp ../toolchain/LaunchFacts.cpp ../toolchain/ModuleReport.cpp
  ../toolchain/SPIRVModule.cpp)
target_link_libraries(half-builtins-finish PRIVATE hb-passes hb-vectorize hb-llvm)

# The program that loads it supplies LLVM, so this takes hb-compiler's file, and
# not what that links.
add_library(half-builtins-plugin MODULE Plugin.cpp)
target_link_libraries(half-builtins-plugin PRIVATE
  hb-passes hb-vectorize $<TARGET_FILE:hb-compiler>)
add_dependencies(half-builtins-plugin hb-compiler)
target_compile_definitions(half-builtins-plugin PRIVATE HB_VERSION="${PROJECT_VERSION}")
set_target_properties(half-builtins-plugin PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# It must load into a program whose LLVM has no RTTI, such as rustc.
foreach(part half-builtins-plugin hb-passes hb-vectorize)
  target_compile_options(${part} PRIVATE -fno-rtti)
endforeach()

# Nearly all the time of compiling a file here goes into LLVM's headers.
set_target_properties(hb-passes hb-vectorize half-builtins-finish PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  UNITY_BUILD_CODE_AFTER_INCLUDE "#undef DEBUG_TYPE")
