//===- PrepareBuiltins.cpp - Turn clang's output into the library ---------===//
//
// Optimizes the bitcode of each width, links it, and leaves a module that any
// kernel for the target can link.
//
//===----------------------------------------------------------------------===//

#include "generators/prepare-builtins/LowerPlaceholders.h"
#include "generators/prepare-builtins/SPIRVNames.h"
#include "generators/prepare-builtins/Tabulate.h"
#include "passes/Support.h"
#include "passes/spirv/ClassTests.h"

#include "llvm-c/Transforms/PassBuilder.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

static cl::list<std::string> VectorInputs(cl::Positional,
                                          cl::desc("<unoptimized bitcode>..."));
static cl::opt<std::string>
    ScalarInput("scalar", cl::value_desc("file"),
                cl::desc("An input whose vectors have one lane"));
static cl::opt<std::string> Output("o", cl::Required, cl::value_desc("file"),
                                   cl::desc("The library"));
static cl::opt<std::string>
    Standalone("standalone", cl::value_desc("file"),
               cl::desc("Also write the builtins that call nothing, with "
                        "external linkage, for translation to SPIR-V"));

static ExitOnError ExitOnErr("prepare-builtins: ");

static void fail(const Twine &Message) {
  ExitOnErr(createStringError(inconvertibleErrorCode(), Message));
}

/// Runs \p Pipeline with no target machine: the cost model that counts is the
/// one that sees the builtin inlined into a kernel.
static void runPasses(Module &M, const char *Pipeline) {
  LLVMPassBuilderOptionsRef Options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetLoopVectorization(Options, 0);
  LLVMPassBuilderOptionsSetSLPVectorization(Options, 0);
  LLVMErrorRef Failure = LLVMRunPasses(wrap(&M), Pipeline, nullptr, Options);
  LLVMDisposePassBuilderOptions(Options);
  ExitOnErr(unwrap(Failure));
}

/// The scalarizer leaves scalars that are cast to one lane and extracted again.
static void foldOneLaneCasts(Module &M) {
  for (Function &F : M) {
    for (Instruction &I : instructions(F)) {
      auto *Extract = dyn_cast<ExtractElementInst>(&I);
      auto *Cast = Extract ? dyn_cast<BitCastInst>(Extract->getVectorOperand())
                           : nullptr;
      if (Cast && CastInst::isBitCastable(Cast->getSrcTy(), I.getType()))
        I.replaceAllUsesWith(
            IRBuilder<>(&I).CreateBitCast(Cast->getOperand(0), I.getType()));
    }
  }
}

static std::unique_ptr<Module> read(StringRef Path, LLVMContext &Context) {
  SMDiagnostic Diagnostic;
  std::unique_ptr<Module> M = parseIRFile(Path, Diagnostic, Context);
  if (!M)
    fail(Path + ": " + Diagnostic.getMessage());
  hb::lowerPlaceholders(*M);
  for (Function &F : *M)
    if (!F.isDeclaration())
      F.addFnAttr(Attribute::AlwaysInline);
  return M;
}

static void optimize(Module &M, bool IsScalar) {
  // Loops over tables unroll only once their bounds have been read from them,
  // and the tables go only after that.
  runPasses(M, "function(sroa),always-inline,globaldce,"
               "function(sroa,early-cse,memcpyopt,gvn),default<O2>,"
               "function(sroa,instcombine,gvn,dse,sroa,instcombine),globaldce");
  // Loop vectorizers and SPIR-V both need true scalars.
  if (IsScalar) {
    runPasses(M, "function(scalarizer,early-cse)");
    foldOneLaneCasts(M);
    runPasses(M, "default<O1>");
  }
}

/// Enough for functions that only call another.
static void tidy(Module &M, bool IsScalar) {
  runPasses(M, "globaldce,always-inline,function(sroa,early-cse)");
  if (IsScalar) {
    runPasses(M, "function(scalarizer)");
    foldOneLaneCasts(M);
  }
  runPasses(M, "function(instcombine,simplifycfg),globaldce");
}

/// Links \p Part into \p Whole, which may be null.
static void link(std::unique_ptr<Module> &Whole, std::unique_ptr<Module> Part) {
  if (!Whole)
    Whole = std::move(Part);
  else if (Linker::linkModules(*Whole, std::move(Part)))
    fail("cannot link the widths");
}

/// Lets kernels link only the builtins that they call.
static void makeLinkable(Module &M) {
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    F.setLinkage(GlobalValue::LinkOnceODRLinkage);
    // Otherwise AMDGPU replaces calls to sqrt, floor and others by name.
    F.addFnAttr(Attribute::NoBuiltin);
  }
  // Module flags and language versions would clash with the kernel's own.
  while (!M.named_metadata_empty())
    M.eraseNamedMetadata(&*M.named_metadata_begin());
}

/// On AMDGCN, an fma is narrowed directly only by narrow_loosely(). This tells
/// the device link, which keeps a program's own narrowings apart.
static void markLooseNarrowings(Module &M) {
  if (!hb::tripleOf(M).isAMDGCN())
    return;
  MDNode *OneULP = MDBuilder(M.getContext()).createFPMath(1);
  for (Function &F : M)
    for (FPTruncInst *Narrowing : hb::collect<FPTruncInst>(F))
      if (const auto *Call = dyn_cast<IntrinsicInst>(Narrowing->getOperand(0));
          Call && Call->getIntrinsicID() == Intrinsic::fma)
        Narrowing->setMetadata(LLVMContext::MD_fpmath, OneULP);
}

/// A copy without the builtins that call the toolchain's. In SPIR-V those calls
/// become instructions, whose capabilities would narrow the choice of devices.
static std::unique_ptr<Module> withoutForwarders(const Module &M) {
  std::unique_ptr<Module> Copy = CloneModule(M);
  auto IsImport = [](const Function &F) {
    return F.isDeclaration() && !F.isIntrinsic();
  };
  for (Function &F : *Copy)
    if (any_of(instructions(F), [&](const Instruction &I) {
          const auto *Call = dyn_cast<CallInst>(&I);
          return Call && IsImport(*Call->getCalledFunction());
        }))
      F.setLinkage(GlobalValue::InternalLinkage);
  runPasses(*Copy, "globaldce");

  // The translator declares the Float16 capability only if it finds this.
  LLVMContext &Context = M.getContext();
  Copy->getOrInsertNamedMetadata("opencl.used.extensions")
      ->addOperand(MDNode::get(Context, MDString::get(Context, "cl_khr_fp16")));
  return Copy;
}

static void write(const Module &M, StringRef Path) {
  if (verifyModule(M, &errs()))
    fail("the library is not valid IR");
  std::error_code Failure;
  raw_fd_ostream OS(Path, Failure);
  if (Failure)
    fail(Path + ": " + Failure.message());
  WriteBitcodeToFile(M, OS);
}

int main(int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  cl::ParseCommandLineOptions(Argc, Argv, "Builds one half-builtins library\n");

  std::vector<std::string> Inputs = VectorInputs;
  if (!ScalarInput.empty())
    Inputs.insert(Inputs.begin(), ScalarInput);
  if (Inputs.empty())
    fail("no input files");

  LLVMContext Context;
  Context.setDiscardValueNames(true);
  std::unique_ptr<Module> Library, Names;
  for (const std::string &Path : Inputs) {
    std::unique_ptr<Module> Width = read(Path, Context);
    std::unique_ptr<Module> ItsNames = hb::takeSPIRVNames(*Width);
    optimize(*Width, Path == ScalarInput);
    tidy(*ItsNames, Path == ScalarInput);
    link(Library, std::move(Width));
    link(Names, std::move(ItsNames));
  }
  Library->setSourceFileName("half-builtins");
  ExitOnErr(hb::tabulate(*Library));
  if (hb::isSPIR(hb::tripleOf(*Library)))
    hb::expandClassTests(*Library);

  if (!Standalone.empty())
    write(*withoutForwarders(*Library), Standalone);
  hb::addCxxManglings(*Names);
  link(Library, std::move(Names));
  makeLinkable(*Library);
  markLooseNarrowings(*Library);
  write(*Library, Output);
}
