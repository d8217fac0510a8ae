//===- ClangAdapter.cpp - clang compiles, and the driver loads a binary ---===//

#include "opencl/adapters/clang/ClangAdapter.h"

#include "opencl/adapters/clang/Workspace.h"
#include "opencl/adapters/pocl/PoclAdapter.h"
#include "opencl/source/Words.h"
#include "support/Error.h"
#include "support/Installation.h"
#include "support/Signature.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

ClangAdapter::ClangAdapter(DeviceDescription Description, OutputKind Form,
                           Target For)
    : Form(Form), Tools{std::move(For)}, Device(std::move(Description)),
      Driver(DriverTraits::of(Device)) {
  // These give a kernel the macros that the driver's compiler would.
  std::string Enabled = "-cl-ext=-all,+cl_khr_fp16";
  SmallVector<StringRef> Names;
  SplitString(Device.Extensions, Names);
  SplitString(Device.Features, Names);
  for (StringRef Name : Names)
    Enabled += (",+" + Name).str();
  const unsigned Version = numberAfter(Device.Version, "OpenCL ") * 100 +
                           numberAfter(Device.Version, ".") * 10;
  Tools.Flags = {"-Xclang", Enabled, "-cl-kernel-arg-info",
                 "-D__OPENCL_VERSION__=" + std::to_string(Version),
                 Device.HasImages ? "-D__IMAGE_SUPPORT__=1"
                                  : "-U__IMAGE_SUPPORT__"};
}

Expected<ClangAdapter> ClangAdapter::choose(const DeviceDescription &Device,
                                            const AdapterOptions &Options) {
  const DriverTraits Driver = DriverTraits::of(Device);
  if (Driver.TakesPTX && !Options.ForceSPIRV) {
    Expected<Target> For = targetForNVIDIA(Device, Options.TargetName);
    if (!For)
      return For.takeError();
    // The driver adds no builtins to a binary.
    ClangAdapter Result(Device, OutputKind::Assembly, std::move(*For));
    Result.Tools.Libraries = {runtimeFile("nvidia.bc")};
    Result.Tools.CompleteWithLibclc = true;
    return Result;
  }

  Expected<Target> For = findTarget("spirv64");
  if (!For)
    return For.takeError();
  if (Driver.TakesBitcode && !Options.ForceSPIRV) {
    For->Triple = "spir64-unknown-unknown";
    ClangAdapter Result(Device, OutputKind::Bitcode, std::move(*For));
    Result.Library = targetForPoCL(Driver, Options.TargetName);
    Result.Tools.ExpandsFMA = Options.AsForLlvmpipe;
    return Result;
  }
  if (Driver.SPIRVVersion < 0)
    return Driver.BitcodeObstacle.empty() || Options.ForceSPIRV
               ? makeError(Device.Name + " does not take SPIR-V")
               : makeError(Driver.BitcodeObstacle);
  if (Device.AddressBits != 64 || !Device.IsLittleEndian)
    return makeError("spirv64 needs a little-endian device with 64-bit "
                     "addresses, which " +
                     Device.Name + " is not");
  ClangAdapter Result(Device, OutputKind::SPIRV, std::move(*For));
  Result.Tools.Dialect.Version =
      std::min(Result.Tools.Dialect.Version, Driver.SPIRVVersion);
  Result.Tools.ExpandsFMA = Driver.HasSlowFMA || Options.AsForLlvmpipe;
  return Result;
}

std::string ClangAdapter::method() const {
  return Form == OutputKind::SPIRV     ? "clang, as SPIR-V"
         : Form == OutputKind::Bitcode ? "clang, as bitcode"
                                       : "clang, as PTX";
}

std::vector<std::string> ClangAdapter::files() const {
  Compiler Whole = Tools;
  if (Whole.CompleteWithLibclc)
    consumeError(Whole.addLibclc());
  std::vector<std::string> Files = Whole.Libraries;
  append_range(Files, Arguments{deviceLinker(), libraryFile(target())});
  for (StringRef Tool :
       {StringRef("clang"), StringRef("llvm-spirv"), spirvTranslator()})
    consumeError(findTool(Tool).moveInto(Files.emplace_back()));
  return Files;
}

std::string loadablePTX(StringRef Text) {
  // Only textures need this mode, and no library here has them.
  const auto [Before, After] = Text.split(", texmode_independent");
  return (Before + After).str();
}

/// A driver may put a builtin of its own in the place of any that is left.
static Expected<Compiled> linkChecked(const Compiler &With,
                                      const std::vector<std::string> &Objects,
                                      OutputKind Form) {
  Expected<Compiled> Code = With.link(Objects, Form);
  if (!Code)
    return Code;
  for (StringRef Symbol : Code->Report.Undefined) {
    if (Symbol.take_front(2) != "_Z" || !Symbol.contains("Dh"))
      continue;
    const std::string Signature =
        openCLSignature(Symbol, With.For.architecture());
    if (StringRef(Signature).contains("half"))
      return makeError("error: undefined function " + Signature);
  }
  return Code;
}

/// Stands in for a sample that is of too late an LLVM for us to read.
static Target machineOf(const BitcodeFacts &Sample, const Target *Library) {
  Target Machine =
      Library ? *Library : cantFail(findTarget(Sample.architecture()));
  Machine.Triple = Sample.Triple;
  // That LLVM names processors that we do not know, but only when it runs on
  // one.
  if (Machine.architecture() == Architecture::X86)
    Machine.CPU =
        isX86Processor(Sample.Processor) ? Sample.Processor : "native";
  return Machine;
}

Expected<Artifact>
ClangAdapter::executableForPoCL(const Compiler &With,
                                std::vector<std::string> Objects) const {
  // The portable library is SPIR itself, and is imported with the program.
  const bool IsPortable = !Library || !With.WithLibrary;
  if (IsPortable) {
    Compiler Binder = With;
    Binder.DeviceLinkOptions = {"--only-bind"};
    Expected<Compiled> Bound = linkChecked(Binder, Objects, Form);
    if (!Bound)
      return Bound.takeError();
    Objects = {std::move(Bound->Bytes)};
  }
  const bool ReadsDriver = Driver.Own == FrontEnd::PoCL;
  const Compiler Importer{.For = machineOf(Driver.Bitcode, Library),
                          .TimeLimit = With.TimeLimit};
  Expected<Compiled> Module = Importer.importModules(
      std::move(Objects), {"--passes=hb-pocl-locals,hb-pocl-calls"},
      ReadsDriver ? Device.Sample.get() : "");
  if (!Module)
    return Module.takeError();

  const bool Optimizes = !is_contained(With.Flags, "-O0") &&
                         !is_contained(With.Flags, "-cl-opt-disable");
  Expected<Artifact> Result =
      PoclAdapter::finish({.Modules = {std::move(Module->Bytes)},
                           .Target = IsPortable ? "" : Library->Name,
                           .Options = With.DeviceLinkOptions},
                          Optimizes, driverOptions(), With.TimeLimit);
  if (!Result)
    return Result;
  Result->IsNative = false;
  // We could not read the driver's answer, so its builtins run lane by lane.
  if (!ReadsDriver)
    Result->Twins.Probe.clear();
  Result->Kernels = std::move(Module->Report.Kernels);
  return Result;
}

Expected<Artifact>
ClangAdapter::executable(const Compiler &With,
                         std::vector<std::string> Objects) const {
  if (Form == OutputKind::Bitcode)
    return executableForPoCL(With, std::move(Objects));
  Expected<Compiled> Code = linkChecked(With, Objects, Form);
  if (!Code)
    return Code.takeError();
  if (Form == OutputKind::Assembly)
    Code->Bytes = loadablePTX(Code->Bytes);
  return Artifact{.Type = CL_PROGRAM_BINARY_TYPE_EXECUTABLE,
                  .Binary = std::move(Code->Bytes),
                  .IsSPIRV = Form == OutputKind::SPIRV,
                  .Kernels = std::move(Code->Report.Kernels)};
}

Expected<Artifact> ClangAdapter::build(const std::string &Text) const {
  Expected<Compiled> Module = Tools.translate(Source::text(Text));
  if (!Module)
    return Module.takeError();
  return executable(Tools, {std::move(Module->Bytes)});
}

static Compiler withSettings(Compiler Tools, const Connection &To) {
  Tools.TimeLimit = To.TimeLimit;
  append_range(Tools.DeviceLinkOptions, To.DeviceLinkOptions);
  return Tools;
}

static Compiler withOptions(Compiler Tools, const Workspace &Files,
                            const Unit &Input) {
  append_range(Tools.Flags, Files.flags());
  append_range(Tools.Flags, Input.Options.Clang);
  Tools.Flags.emplace_back("-I.");
  return Tools;
}

/// The program's own lines in the preprocessor's output, less directives.
static std::string codeIn(StringRef Preprocessed) {
  std::string Code;
  Preprocessed = Preprocessed.substr(Preprocessed.find("\"<source>\""));
  for (StringRef Line : drop_begin(split(Preprocessed, '\n')))
    if (Line = Line.trim(); !Line.empty() && Line.front() != '#')
      Code += (Line + "\n").str();
  return Code;
}

bool ClangAdapter::isNeededBy(const Connection &To, const Unit &Input) const {
  Expected<Workspace> Files = Workspace::create(Input, Device);
  if (errorToBool(Files.takeError()))
    return true;
  Compiler Clang = withOptions(withSettings(Tools, To), *Files, Input);
  Expected<std::string> With = Clang.preprocess(Files->source());
  if (errorToBool(With.takeError()))
    return true;
  // A driver warns about the pragma, which -Werror would make fatal.
  const std::string Code = codeIn(*With);
  const Words Used(Code);
  if (Used.needHalf() != HalfUse::None || Used.contain("nan") ||
      Input.Options.has("-Werror"))
    return true;

  // The program may still test the macro that the device now promises.
  append_range(Clang.Flags, Arguments{"-Ucl_khr_fp16", "-w"});
  Expected<std::string> Without = Clang.preprocess(Files->source());
  return errorToBool(Without.takeError()) || codeIn(*Without) != Code;
}

/// Explains a failure that comes from a clang of another release.
static BuildOutcome explain(std::string Message) {
  if (StringRef(Message).contains("Producer: 'LLVM"))
    Message += "\nnote: the layer needs the clang of LLVM " +
               std::to_string(llvmVersion());
  return failure(Message);
}

BuildOutcome ClangAdapter::compile(const Connection &To, const Unit &Input,
                                   Goal Wanted) const {
  if (!Input.Options.Invalid.empty())
    return invalidOption(Input.Options.Invalid);
  if (SPIRVModule::hasMagic(Input.Text))
    return import(To, Input, Wanted);
  Expected<Workspace> Files = Workspace::create(Input, Device);
  if (!Files)
    return failure(Files.takeError());
  Compiler Clang = withOptions(withSettings(Tools, To), *Files, Input);
  // Objects are optimized when they are linked. At -O0, two could not share an
  // inline function.
  if (Wanted == Goal::Object)
    std::erase(Clang.Flags, "-O0");
  Expected<Compiled> Module = Clang.translate(Files->source());
  if (!Module)
    return failure(Files->withoutPaths(toString(Module.takeError())));
  Module->Log = Files->withoutPaths(Module->Log);
  return complete(To, Clang, std::move(*Module), Input, Wanted);
}

BuildOutcome ClangAdapter::import(const Connection &To, const Unit &Input,
                                  Goal Wanted) const {
  Compiler Reader = withSettings(Tools, To);
  if (Wanted == Goal::Executable && Input.Options.has("-cl-opt-disable"))
    Reader.Flags.emplace_back("-O0");
  Expected<Compiled> Module = Reader.import(Input.Text);
  if (!Module)
    return failure(Module.takeError());
  return complete(To, Reader, std::move(*Module), Input, Wanted);
}

BuildOutcome ClangAdapter::complete(const Connection &To, const Compiler &With,
                                    Compiled Module, const Unit &Input,
                                    Goal Wanted) const {
  Artifact Result{.Type = CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT,
                  .Objects = {std::move(Module.Bytes)}};
  if (Wanted == Goal::Executable) {
    auto Link = [&] { return executable(With, Result.Objects); };
    if (Error Failure = To.linkOnce(Result.Objects[0], Link).moveInto(Result))
      return explain(toString(std::move(Failure)));
    Result.LoadOptions = Input.Options.forLoading();
  }
  return {.Log = std::move(Module.Log), .Result = std::move(Result)};
}

bool isCxx(const Unit &Input) {
  return StringRef(Input.Options.Text).contains("-cl-std=CLC++");
}

BuildOutcome ClangAdapter::rescue(BuildOutcome Failed, const Connection &To,
                                  const Unit &Input, Goal Wanted) const {
  BuildOutcome Result = compile(To, Input, Wanted);
  return Result.failed() && !isCxx(Input) ? std::move(Failed)
                                          : std::move(Result);
}

BuildOutcome ClangAdapter::link(const Connection &To,
                                const std::vector<std::string> &Objects,
                                const BuildOptions &Options) const {
  if (std::string Invalid = Options.invalidForLinker(); !Invalid.empty())
    return invalidOption(Invalid);
  if (Options.createsLibrary())
    return {
        .Result = {.Type = CL_PROGRAM_BINARY_TYPE_LIBRARY, .Objects = Objects}};
  Expected<Artifact> Result = executable(withSettings(Tools, To), Objects);
  if (!Result)
    return explain(toString(Result.takeError()));
  return {.Result = std::move(*Result)};
}

} // namespace hb
