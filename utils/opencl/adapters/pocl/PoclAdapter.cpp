//===- PoclAdapter.cpp - PoCL compiles, and we finish its bitcode ---------===//
//
// PoCL's front end gets the program behind declarations of the half builtins.
// The object that it makes holds bitcode for the host's processor, which comes
// back from the device link as a binary that PoCL can build.
//
//===----------------------------------------------------------------------===//

#include "opencl/adapters/pocl/PoclAdapter.h"

#include "compiler/DeviceLink.h"
#include "opencl/adapters/BuildLock.h"
#include "opencl/adapters/pocl/PoclBinary.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Installation.h"

#include "llvm/ADT/StringExtras.h"

#include <fcntl.h>
#include <unistd.h>

using namespace llvm;

namespace hb {

/// PoCL's optimizer would fold a * b + c on halves with one rounding, so the
/// device link optimizes in its place. PoCL has no option for that. It
/// splits options at spaces and its clang at tabs too, and -I. is there in any
/// case.
constexpr const char *Unoptimized = "-I.\t-disable-llvm-passes ";
constexpr const char *WithLines =
    "-I.\t-disable-llvm-passes\t-debug-info-kind=line-tables-only ";

static std::string declarationsFile() { return runtimeFile("declarations.h"); }

static PoclBuild compileObject(const Connection &To, const Unit &Input) {
  const BuildLock Lock(Input.Text);
  return buildForBitcode(To, [&] { return To.compile(Input, Goal::Object); });
}

std::string samplePocl(const cl_icd_dispatch &Calls, cl_device_id Device) {
  cl_context Context =
      Calls.clCreateContext(nullptr, 1, &Device, nullptr, nullptr, nullptr);
  if (!Context)
    return "";
  const std::shared_ptr<_cl_context> Owner(Context, Calls.clReleaseContext);
  const Connection To{Calls, Context, Device};
  const PoclBuild Object = compileObject(
      To, {withPrelude("float __hb_sample(float __x) { return sin(__x); }", ""),
           Unoptimized});
  Expected<std::string> Module = bitcodeInPoclBinary(Object.Binary);
  return errorToBool(Module.takeError()) ? "" : *Module;
}

namespace {

/// PoCL 3 finds no folder whose name has a space, quoted or not. While this
/// lives, such folders have other names in \c Options.
class FolderAliases {
public:
  explicit FolderAliases(const BuildOptions &Given) : Options(Given.Text) {
    for (const std::string &Folder : Given.IncludeDirectories) {
      const size_t At = Options.find('"' + Folder + '"');
      if (At == std::string::npos || Folder.find(' ') == std::string::npos)
        continue;
      Descriptors.push_back(open(Folder.c_str(), O_PATH | O_CLOEXEC));
      Options.replace(At, Folder.size() + 2,
                      "/proc/self/fd/" + std::to_string(Descriptors.back()));
    }
  }
  FolderAliases(const FolderAliases &) = delete;
  FolderAliases &operator=(const FolderAliases &) = delete;
  ~FolderAliases() { for_each(Descriptors, close); }

  std::string Options;

private:
  std::vector<int> Descriptors;
};

} // namespace

std::vector<std::string> PoclAdapter::files() const {
  return {deviceLinker(), declarationsFile(), libraryFile(For)};
}

/// Spells attributes such as "reqd_work_group_size(2,1,1)" as PoCL does.
static std::string spellAttributes(StringRef Attributes) {
  std::vector<std::string> Spelt;
  for (StringRef Attribute : split(Attributes, ' ')) {
    auto [Name, Operands] = Attribute.rtrim(')').split('(');
    // It passes over a hint that names a scalar.
    if (Name == "vec_type_hint" && !isDigit(Operands.back()))
      continue;
    if (Name == "vec_type_hint")
      Spelt.push_back(
          ("__attribute__ ((vec_type_hint (" + Operands + ")))").str());
    else if (!Name.empty())
      Spelt.push_back(("__attribute__((" + Name + "(" +
                       join(split(Operands, ','), ", ") + " )))")
                          .str());
  }
  return join(Spelt, " ");
}

Expected<Artifact> PoclAdapter::finish(const Connection &To,
                                       ArrayRef<std::string> Objects,
                                       bool Optimizes) const {
  TwinSource Source{.Target = For.Name, .Options = To.DeviceLinkOptions};
  for (StringRef Object : Objects)
    if (Error Failure =
            bitcodeInPoclBinary(Object).moveInto(Source.Modules.emplace_back()))
      return Failure;
  return finish(std::move(Source), Optimizes, driverOptions(), To.TimeLimit);
}

Expected<Compiled> PoclAdapter::runLink(const TwinSource &Source,
                                        Arguments Flags,
                                        std::chrono::seconds TimeLimit,
                                        ArrayRef<Attachment> Files) {
  Flags.emplace_back("--for=pocl");
  append_range(Flags, Source.Options);
  if (!Source.Target.empty()) {
    Expected<Target> Library = findTarget(Source.Target);
    if (!Library)
      return Library.takeError();
    Flags.push_back("--library=" + libraryFile(*Library));
  }
  return runDeviceLink(Source.Modules, Flags, TimeLimit, Files);
}

Expected<Artifact> PoclAdapter::finish(TwinSource Source, bool Optimizes,
                                       Arguments Flags,
                                       std::chrono::seconds TimeLimit) {
  Flags.emplace_back(Optimizes ? "-O2" : "-O0");
  Expected<Compiled> Done =
      runLink(Source, std::move(Flags), TimeLimit, {{"--probe", Source.Probe}});
  if (!Done)
    return Done.takeError();

  Artifact Result{.Type = CL_PROGRAM_BINARY_TYPE_EXECUTABLE,
                  .Binary = std::move(Done->Bytes),
                  .IsNative = true};
  Source.Kernels = std::move(Done->Report.Candidates);
  if (Optimizes && !Source.Kernels.empty())
    Result.Twins = std::move(Source);
  // PoCL finds the arguments in the bitcode, but reports no attributes then.
  for (const KernelDescription &Kernel : Done->Report.Kernels)
    if (!Kernel.Attributes.empty())
      Result.Kernels.push_back(
          {.Name = Kernel.Name,
           .Attributes = spellAttributes(Kernel.Attributes)});
  return Result;
}

BuildOutcome PoclAdapter::compile(const Connection &To, const Unit &Input,
                                  Goal Wanted) const {
  Expected<std::string> Declarations = readFile(declarationsFile());
  if (!Declarations)
    return failure(Declarations.takeError());
  const FolderAliases Folders(Input.Options);
  const PoclBuild Object = compileObject(
      To, {withPrelude(*Declarations, Input.Text),
           (To.KeepsLines ? WithLines : Unoptimized) + Folders.Options,
           Input.Headers});
  // In OpenCL C 2.0, PoCL 3's builtins take only private pointers.
  if (Object.Error != CL_SUCCESS)
    return isCxx(Input) || Input.Options.has("-cl-std=CL2.0")
               ? Fallback.rescue(Object.failure(), To, Input, Wanted)
               : Object.failure();
  Artifact Result{.Type = CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT,
                  .Objects = {Object.Binary},
                  .IsNative = true};
  if (Wanted == Goal::Executable) {
    auto Link = [&] {
      return finish(To, Result.Objects, !Input.Options.has("-cl-opt-disable"));
    };
    if (Error Failure = To.linkOnce(Result.Objects[0], Link).moveInto(Result))
      return failure(std::move(Failure));
    Result.LoadOptions = Input.Options.forLoading();
  }
  return {.Log = Object.Log, .Result = std::move(Result)};
}

std::vector<std::string> PoclAdapter::objectsOf(const Connection &To,
                                                cl_program Program,
                                                ArrayRef<Unit> Sources) const {
  if (Sources.empty() || !all_of(Sources, [](const Unit &Source) {
        return Source.scan().IsSelfContained;
      }))
    return {To.binaryOf(Program)};
  // These mean the same now, and the module may have gone from PoCL's cache.
  std::vector<std::string> Objects;
  for (const Unit &Source : Sources)
    Objects.push_back(compileObject(To, Source).Binary);
  return Objects;
}

BuildOutcome PoclAdapter::link(const Connection &To,
                               const std::vector<std::string> &Objects,
                               const BuildOptions &Options) const {
  // PoCL judges the options. An executable then fails for want of the builtins.
  const bool IsLibrary = Options.createsLibrary();
  if (!Options.Text.empty())
    if (const Attempt Trial = To.link(Objects, Options.Text);
        Trial.Error != CL_SUCCESS &&
        (IsLibrary || Trial.Error != CL_LINK_PROGRAM_FAILURE))
      return Trial.failure();
  if (IsLibrary)
    return {.Result = {.Type = CL_PROGRAM_BINARY_TYPE_LIBRARY,
                       .Objects = Objects,
                       .IsNative = true}};

  Expected<Artifact> Result = finish(To, Objects, /*Optimizes=*/true);
  if (!Result)
    return failure(Result.takeError());
  return {.Result = std::move(*Result)};
}

} // namespace hb
