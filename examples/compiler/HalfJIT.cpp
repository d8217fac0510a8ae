//===- HalfJIT.cpp - A compiler with half-builtins in its pipeline --------===//
//
// Optimizes a module of LLVM IR, compiles it for this processor, and runs its
// main function. One call makes the module's math on half correctly rounded.
//
//   clang -O2 -Xclang -disable-llvm-passes -c -emit-llvm program.c
//   half-jit program.bc
//
//===----------------------------------------------------------------------===//

#include "half-builtins/passes.h"

#include "llvm/ExecutionEngine/Orc/ExecutionUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

static cl::opt<std::string> Input(cl::Positional, cl::Required,
                                  cl::desc("<module>"));
static ExitOnError ExitOnErr("half-jit: ");

static void optimize(Module &M, TargetMachine &Machine) {
  PassBuilder Builder(&Machine);
  hb::registerHalfBuiltins(Builder, {LIBRARY_DIR});

  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Graph;
  ModuleAnalysisManager Modules;
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Graph);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Graph, Modules);
  Builder.buildPerModuleDefaultPipeline(OptimizationLevel::O2).run(M, Modules);
}

int main(int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();
  cl::ParseCommandLineOptions(Argc, Argv, "Runs a module of LLVM IR\n");

  auto Context = std::make_unique<LLVMContext>();
  SMDiagnostic Fault;
  std::unique_ptr<Module> M = parseIRFile(Input, Fault, *Context);
  if (!M) {
    Fault.print(Argv[0], errs());
    return 1;
  }

  // The passes choose the library by the processor that the functions name.
  auto Host = ExitOnErr(orc::JITTargetMachineBuilder::detectHost());
  for (Function &F : *M)
    if (!F.isDeclaration()) {
      F.addFnAttr("target-cpu", Host.getCPU());
      F.addFnAttr("target-features", Host.getFeatures().getString());
    }
  optimize(*M, *ExitOnErr(Host.createTargetMachine()));

  auto JIT =
      ExitOnErr(orc::LLJITBuilder().setJITTargetMachineBuilder(Host).create());
  JIT->getMainJITDylib().addGenerator(
      ExitOnErr(orc::DynamicLibrarySearchGenerator::GetForCurrentProcess(
          JIT->getDataLayout().getGlobalPrefix())));
  ExitOnErr(JIT->addIRModule({std::move(M), std::move(Context)}));
  return ExitOnErr(JIT->lookup("main")).toPtr<int()>()();
}
