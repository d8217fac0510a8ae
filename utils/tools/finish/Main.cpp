//===- Main.cpp - half-builtins-finish ------------------------------------===//
//
// The device link: links a program's modules, binds them to the library,
// makes the result fit for whoever takes it, and reports its kernels. It is a
// program of its own because the layer shares a process with the driver's LLVM.
//
//===----------------------------------------------------------------------===//

#include "passes/Machine.h"
#include "passes/Passes.h"
#include "passes/Pipeline.h"
#include "passes/Support.h"
#include "support/Error.h"
#include "tools/finish/Backdate.h"
#include "tools/finish/Import.h"
#include "tools/finish/Report.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace hb;

static cl::OptionCategory Category("Options");
static cl::list<std::string> Inputs(cl::Positional, cl::OneOrMore,
                                    cl::desc("<module>..."), cl::cat(Category));
static cl::opt<std::string> Output("o", cl::init("-"), cl::value_desc("file"),
                                   cl::desc("The finished module"),
                                   cl::cat(Category));
static cl::opt<bool> AsText("S", cl::desc("Write it as text"),
                            cl::cat(Category));
static cl::opt<std::string>
    ReportFile("report", cl::value_desc("file"), cl::cat(Category),
               cl::desc("Its kernels and undefined functions, as JSON"));
static cl::opt<std::string> Library("library", cl::value_desc("file"),
                                    cl::desc("The target's library"),
                                    cl::cat(Category));
static cl::list<std::string>
    OtherLibraries("link", cl::value_desc("file"), cl::cat(Category),
                   cl::desc("A library for what is still undefined"));
static cl::opt<Consumer> For(
    "for", cl::desc("Who takes the module"), cl::cat(Category),
    cl::values(
        clEnumValN(Consumer::BackEnd, "back-end",
                   "LLVM's back end, or a SPIR-V translator (the default)"),
        clEnumValN(Consumer::PoCL, "pocl", "PoCL, whose dialect it is in")));
static cl::opt<char> Level("O", cl::Prefix, cl::init('2'), cl::cat(Category),
                           cl::desc("The level: 0, 1, 2, 3, s or z"));
static cl::opt<bool> NoVectorize("fno-vectorize", cl::desc("As in clang"),
                                 cl::cat(Category));
static cl::opt<bool> NoSLP("fno-slp-vectorize", cl::desc("As in clang"),
                           cl::cat(Category));
static cl::opt<bool> NoUnroll("fno-unroll-loops", cl::desc("As in clang"),
                              cl::cat(Category));
static cl::opt<bool> ExcessPrecision(
    "excess-precision", cl::cat(Category),
    cl::desc("On a CPU, keep chains of half operators in float"));
static cl::opt<bool> ExpandFMA(
    "fma-through-double", cl::cat(Category),
    cl::desc("For SPIR-V, compute the library's float fma in double"));
static cl::opt<std::string> OlderLayout(
    "backdate", cl::value_desc("layout"), cl::cat(Category),
    cl::desc(
        "Write for an earlier release of LLVM, which has this data layout"));
static cl::opt<std::string>
    TwinOf("twin", cl::value_desc("kernel"), cl::cat(Category),
           cl::desc("For PoCL, make only the vectorized form of this kernel"));
static cl::opt<std::string> TwinFor(
    "launch", cl::value_desc("json"), cl::cat(Category),
    cl::desc("The launch to vectorize for, such as {\"local\": [16, 16]}"));
static cl::opt<std::string> DriverBuiltins(
    "driver-builtins", cl::value_desc("file"), cl::cat(Category),
    cl::desc("For a twin, what PoCL has made of the program's probe"));
static cl::opt<std::string> ProbeFile(
    "probe", cl::value_desc("file"), cl::cat(Category),
    cl::desc("A module that calls the builtins which are left to the driver"));
static cl::opt<std::string>
    NewTriple("retarget", cl::value_desc("triple"), cl::cat(Category),
              cl::desc("Give the finished module this triple"));
static cl::opt<bool>
    TypedPointers("typed-pointers", cl::cat(Category),
                  cl::desc("Keep them, as LLVM 15 needs for SPIR"));
static cl::opt<bool> HasModel(
    "last-is-model", cl::cat(Category),
    cl::desc(
        "The last module only shows which target the others are to be for"));
static cl::opt<int> SPIRVVersion(
    "spirv-version", cl::value_desc("minor"), cl::cat(Category),
    cl::desc("Note the release of SPIR-V that the module was read from"));
static cl::list<std::string>
    SPIRVExtensions("spirv-extension", cl::value_desc("name"),
                    cl::desc("Note an extension of that"), cl::cat(Category));
static cl::opt<std::string>
    OnlyPasses("passes", cl::value_desc("pipeline"), cl::cat(Category),
               cl::desc("Run these passes instead, as opt would"));
static cl::opt<bool> OnlyBind("only-bind", cl::cat(Category),
                              cl::desc("Stop once the libraries are linked"));

static ExitOnError ExitOnErr("half-builtins: error: ");

namespace {

/// Ends the program at an error. Leaves to LLVM the warnings, and the remarks
/// that --pass-remarks and its kin choose from.
struct Diagnostics final : DiagnosticHandler {
  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    std::string Message;
    raw_string_ostream Stream(Message);
    DiagnosticPrinterRawOStream Printer(Stream);
    Info.print(Printer);
    if (Info.getSeverity() == DS_Error)
      ExitOnErr(makeError(Message));
    return Info.getSeverity() != DS_Warning &&
           !isa<DiagnosticInfoIROptimization>(Info);
  }
};

} // namespace

static Error check(const Module &M, StringRef What) {
  std::string Faults;
  raw_string_ostream Stream(Faults);
  return verifyModule(M, &Stream)
             ? makeError(What + " is not valid IR: " + Faults)
             : Error::success();
}

/// Neither of LLVM's readers can tell a mistake from a later release's IR.
static Error unreadable(const SMDiagnostic &Fault) {
  return makeError(
      "cannot read the module: " +
      (Fault.getLineNo() > 0 ? "line " + Twine(Fault.getLineNo()) + ": "
                             : Twine()) +
      Fault.getMessage() + "\nnote: this build reads the IR of LLVM " +
      Twine(LLVM_VERSION_MAJOR) +
      ", and of no later release; for that, build half-builtins with its LLVM");
}

static Expected<std::unique_ptr<Module>> readInputs(LLVMContext &Context) {
  std::vector<std::unique_ptr<Module>> Modules;
  for (const std::string &Path : Inputs) {
    SMDiagnostic Diagnostic;
    if (!Modules.emplace_back(parseIRFile(Path, Diagnostic, Context)))
      return unreadable(Diagnostic);
    if (Error Failure = check(*Modules.back(), "the module"))
      return Failure;
  }
  std::unique_ptr<Module> Model;
  if (HasModel) {
    if (Modules.size() < 2 || !plainestFunction(*Modules.back()))
      return makeError("the model must follow a module, and define a function");
    Model = std::move(Modules.back());
    Modules.pop_back();
  }
  // Once they are linked, all that they declare is a builtin.
  for (std::unique_ptr<Module> &M : drop_begin(Modules))
    Linker::linkModules(*Modules.front(), std::move(M));
  if (Model)
    return importModule(std::move(Modules.front()), *Model);
  return std::move(Modules.front());
}

/// Null for SPIR, whose processor is unknown. Functions name their own.
static Expected<std::unique_ptr<TargetMachine>> machineFor(const Module &M) {
  const Triple Triple = tripleOf(M);
  if (isSPIR(Triple) || Triple.str().empty())
    return nullptr;
  StringRef CPU;
  for (const Function &F : M)
    if (CPU.empty())
      CPU = F.getFnAttribute("target-cpu").getValueAsString();
  return createMachine(Triple, CPU);
}

static Expected<OptimizationLevel> chosenLevel() {
  const OptimizationLevel Levels[] = {
      OptimizationLevel::O0,
      OptimizationLevel::O1,
      OptimizationLevel::O2,
      OptimizationLevel::O3,
      compat::levelForSize(/*IsSmallest=*/false),
      compat::levelForSize(/*IsSmallest=*/true)};
  const size_t Index = StringRef("0123sz").find(Level);
  if (Index == StringRef::npos)
    return makeError("there is no level -O" + Twine(Level.getValue()));
  return Levels[Index];
}

static void finish(Module &M) {
  PipelineOptions Options{For, ExitOnErr(chosenLevel()), Library,
                          OtherLibraries};
  Options.HasExcessPrecision = ExcessPrecision;
  Options.ExpandsFMA = ExpandFMA;
  Options.TwinOf = TwinOf;
  Options.DriverBuiltins = DriverBuiltins;
  if (!TwinFor.empty())
    Options.TwinFor = ExitOnErr(LaunchFacts::fromJSON(TwinFor));
  // PoCL unrolls and vectorizes once it has made the loops over work-items.
  const bool TunesLoops =
      For == Consumer::BackEnd && Level != '0' && Level != '1';
  PipelineTuningOptions Tuning;
  Tuning.LoopVectorization = Options.VectorizesLoops =
      TunesLoops && !NoVectorize;
  Tuning.SLPVectorization = TunesLoops && !NoSLP;
  Tuning.LoopUnrolling = Tuning.LoopInterleaving = TunesLoops && !NoUnroll;

  const std::unique_ptr<TargetMachine> Machine = ExitOnErr(machineFor(M));
  PassInstrumentationCallbacks Callbacks;
  OptNoneInstrumentation SkipOptNone(/*DebugLogging=*/false);
  // SPIR-V is legalized at every level.
  if (!isSPIR(tripleOf(M)))
    SkipOptNone.registerCallbacks(Callbacks);
  PassBuilder Builder(Machine.get(), Tuning, {}, &Callbacks);
  registerPasses(Builder, Options);

  ModulePassManager Passes;
  if (OnlyBind) {
    Passes.addPass(DefineInlinePass());
    Passes.addPass(buildBinding(Options, /*Defers=*/isCPU(tripleOf(M))));
  } else if (OnlyPasses.empty()) {
    Passes = buildPipeline(Builder, M, Options);
  } else {
    if (!Library.empty())
      Passes.addPass(LinkLibraryPass(Library, /*IsOurs=*/true));
    ExitOnErr(Builder.parsePassPipeline(Passes, OnlyPasses));
  }
  if (!NewTriple.empty())
    Passes.addPass(RetargetPass(NewTriple));
  runPasses(Passes, M, Builder);
}

static void write(const std::string &Path,
                  function_ref<void(raw_ostream &)> Print) {
  std::error_code Code;
  raw_fd_ostream Stream(Path, Code);
  if (Code)
    ExitOnErr(createFileError(Path, Code));
  Print(Stream);
}

static void writeBitcode(Module &M, raw_ostream &OS) {
  if (!OlderLayout.empty())
    ExitOnErr(backdate(M, OlderLayout));
  WriteBitcodeToFile(M, OS);
}

int main(int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  cl::HideUnrelatedOptions(Category);
  cl::ParseCommandLineOptions(Argc, Argv,
                              "Binds LLVM modules to half-builtins\n");
  LLVMContext Context;
  if (!TypedPointers)
    compat::useOpaquePointers(Context);
  Context.setDiagnosticHandler(std::make_unique<Diagnostics>());

  const std::unique_ptr<Module> M = ExitOnErr(readInputs(Context));
  if (SPIRVVersion.getNumOccurrences() != 0)
    noteDialect(*M, {SPIRVVersion, SPIRVExtensions});
  // The optimizer would hide what a twin has to deal with.
  std::vector<TwinCandidate> Candidates;
  if (For == Consumer::PoCL)
    Candidates = findTwinCandidates(*M);
  finish(*M);
  ExitOnErr(check(*M, "the finished module"));
  if (!ProbeFile.empty())
    write(ProbeFile, [&](raw_ostream &OS) {
      if (const std::unique_ptr<Module> Probe = createProbe(*M))
        writeBitcode(*Probe, OS);
    });
  if (!ReportFile.empty()) {
    ModuleReport Report = describe(*M);
    Report.Candidates = std::move(Candidates);
    write(ReportFile, [&](raw_ostream &OS) { OS << Report.toJSON(); });
  }
  write(Output, [&](raw_ostream &OS) {
    AsText ? M->print(OS, nullptr) : writeBitcode(*M, OS);
  });
}
