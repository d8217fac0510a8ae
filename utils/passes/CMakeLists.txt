# The passes of the device link.
# Those in link/ serve several kinds of target, and the others one kind each.

add_library(hb-passes OBJECT
  Pipeline.cpp Support.cpp
  link/BindIntrinsics.cpp link/CallBuiltin.cpp link/DefineInline.cpp
  link/ExpandHalfAtomics.cpp link/InlineBuiltins.cpp link/KeepSubnormals.cpp
  link/LinkLibrary.cpp link/Retarget.cpp link/SettleContraction.cpp
  link/ShieldLibrary.cpp link/SplitPrintf.cpp link/StrictCalls.cpp
  cpu/DeferBuiltins.cpp cpu/DispatchBuiltins.cpp cpu/ExcessPrecision.cpp
  cpu/HintVectorWidth.cpp cpu/LowerHalf.cpp cpu/PlainCalls.cpp cpu/VectorizeWorkItems.cpp
  gpu/ExpandHalfDivision.cpp gpu/IsolateNarrowings.cpp gpu/LowerNVPTXOperators.cpp
  gpu/PrepareAMDGCN.cpp gpu/PrepareNVPTX.cpp
  spirv/ExpandFMA.cpp spirv/LegalizeSPIRV.cpp spirv/PrepareSPIRVBackEnd.cpp
  pocl/DriverBuiltins.cpp pocl/KeepKernel.cpp pocl/PoclCalls.cpp pocl/PoclLocals.cpp
  pocl/PoclNames.cpp)
target_link_libraries(hb-passes PUBLIC hb-llvm-api half-builtins-headers)
add_subdirectory(vectorize)

# The plugin must load into a program whose LLVM has no RTTI, such as rustc.
target_compile_options(hb-passes PRIVATE -fno-rtti)
target_compile_options(hb-vectorize PRIVATE -fno-rtti)

# Nearly all the time of compiling a file here goes into LLVM's headers.
set_target_properties(hb-passes hb-vectorize PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  UNITY_BUILD_CODE_AFTER_INCLUDE "#undef DEBUG_TYPE")
