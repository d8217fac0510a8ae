# The finishing step, which is all the code here that edits users' IR.

add_library(hb-passes OBJECT
  BindIntrinsics.cpp DefineInline.cpp HintVectorWidth.cpp InlineBuiltins.cpp
  LegalizeSPIRV.cpp LinkLibrary.cpp LowerHalf.cpp Pipeline.cpp PlainCalls.cpp
  PoclNames.cpp PointerHandles.cpp PrepareAMDGCN.cpp PrepareNVPTX.cpp Retarget.cpp
  SettleContraction.cpp SplitPrintf.cpp Support.cpp VectorizeWorkItems.cpp
  vectorize/Linearize.cpp vectorize/Shapes.cpp vectorize/WidenAccess.cpp
  vectorize/Widener.cpp vectorize/WorkItem.cpp ../toolchain/Format.cpp)
target_link_libraries(hb-passes PUBLIC hb-llvm-api)

add_executable(half-builtins-finish Main.cpp Report.cpp ../toolchain/ModuleReport.cpp)
target_link_libraries(half-builtins-finish PRIVATE hb-passes hb-llvm)

# Nearly all the time of compiling a file here goes into LLVM's headers.
set_target_properties(hb-passes half-builtins-finish PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
