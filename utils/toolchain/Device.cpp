//===- Device.cpp - From OpenCL C and the library to a device's binary ----===//

#include "toolchain/Device.h"

#include "toolchain/Error.h"
#include "toolchain/IRText.h"
#include "toolchain/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

constexpr unsigned OldestComputeCapability = 80;

bool DeviceDescription::hasExtension(StringRef Extension) const {
  return is_contained(split(Extensions, ' '), Extension);
}

/// The number that follows \p Label in \p Text, or 0.
static unsigned numberAfter(StringRef Text, StringRef Label) {
  unsigned Number = 0;
  return Text.split(Label).second.consumeInteger(10, Number) ? 0 : Number;
}

/// The flags that give a kernel the macros that the driver's compiler would.
static Arguments deviceFlags(const DeviceDescription &Device) {
  std::string Enabled = "-cl-ext=-all,+cl_khr_fp16";
  SmallVector<StringRef> Names;
  SplitString(Device.Extensions, Names);
  SplitString(Device.Features, Names);
  for (StringRef Name : Names)
    Enabled += (",+" + Name).str();

  unsigned Major = numberAfter(Device.Version, "OpenCL ");
  unsigned Minor = numberAfter(Device.Version, ".");
  return {"-Xclang", Enabled, "-cl-kernel-arg-info",
          "-D__OPENCL_VERSION__=" + std::to_string(Major * 100 + Minor * 10),
          Device.HasImages ? "-D__IMAGE_SUPPORT__=1" : "-U__IMAGE_SUPPORT__"};
}

static Expected<Route> routeToNVIDIA(const DeviceDescription &Device,
                                     std::string TargetName) {
  if (Device.ComputeCapability < OldestComputeCapability)
    return makeError(Device.Name + " is sm_" + Twine(Device.ComputeCapability) +
                     ", and the library needs sm_" +
                     Twine(OldestComputeCapability) + " or later");
  if (TargetName.empty()) {
    Target Tuned;
    Tuned.Name = "nvptx64-sm_" + std::to_string(Device.ComputeCapability);
    bool IsBuilt = !errorToBool(findLibrary(Tuned).takeError());
    TargetName = IsBuilt ? Tuned.Name : "nvptx64";
  }
  Expected<Target> For = findTarget(TargetName);
  if (!For)
    return For.takeError();
  if (For->architecture() != Architecture::NVPTX)
    return makeError(Device.Name + " cannot run the target " + TargetName);
  // The driver adds no builtins to a binary.
  return Route{OutputKind::Assembly,
               {.For = std::move(*For),
                .Flags = deviceFlags(Device),
                .Libraries = {libraryDirectory() + "/runtime/nvidia.bc"},
                .CompleteWithLibclc = true}};
}

Expected<Route> Route::choose(const DeviceDescription &Device,
                              const RouteOptions &Options) {
  if (Device.ComputeCapability != 0 && !Options.ForceSPIRV)
    return routeToNVIDIA(Device, Options.TargetName);

  Expected<Target> For = findTarget("spirv64");
  if (!For)
    return For.takeError();
  Route Result{OutputKind::SPIRV, {*For, deviceFlags(Device)}};

  unsigned PoCL = numberAfter(Device.PlatformVersion, "PoCL ");
  unsigned DriverLLVM = numberAfter(Device.PlatformVersion, "LLVM ");
  // Such as "pthread-x86_64-pc-linux-gnu-haswell".
  StringRef Host = StringRef(Device.Version).split("HSTR: ").second;
  bool IsPoCLOnX86 = PoCL != 0 && Host.contains("-x86_64-");
  if (IsPoCLOnX86 && DriverLLVM >= llvmVersion() && !Options.ForceSPIRV) {
    Result.Form = OutputKind::Bitcode;
    Result.Tools.For.Triple = "spir64-unknown-unknown";
    Result.Tools.Libraries = {libraryDirectory() + "/runtime/pocl.bc"};
    // Later releases no longer recognize SPIR, but still read its dialect.
    if (!Device.hasExtension("cl_khr_spir"))
      Result.DriverTriple =
          Host.split('-').second.split("-gnu").first.str() + "-gnu";
    return Result;
  }
  if (StringRef(Device.ILVersions).contains("SPIR-V"))
    return Result;
  if (IsPoCLOnX86 && !Options.ForceSPIRV)
    return makeError("this PoCL is built on LLVM " + Twine(DriverLLVM) +
                     " and cannot read bitcode from LLVM " +
                     Twine(llvmVersion()) +
                     "; build half-builtins with PoCL's LLVM");
  return makeError(Device.Name + " does not take SPIR-V");
}

/// NVIDIA's driver learns a kernel's reqd_work_group_size from .reqntid, which
/// older releases of LLVM do not write for OpenCL.
static void requireGroupSizes(std::string &PTX, ArrayRef<ir::Kernel> Kernels) {
  for (const ir::Kernel &Kernel : Kernels) {
    size_t Entry = PTX.find(".entry " + Kernel.Name + "(");
    size_t Body = PTX.find("\n{", Entry);
    if (Kernel.RequiredGroupSize.empty() || Body == std::string::npos ||
        StringRef(PTX).slice(Entry, Body).contains(".reqntid"))
      continue;
    const std::vector<unsigned> &Size = Kernel.RequiredGroupSize;
    PTX.insert(Body, ("\n.reqntid " + Twine(Size[0]) + ", " + Twine(Size[1]) +
                      ", " + Twine(Size[2]))
                         .str());
  }
}

Expected<std::string> Route::lower(std::string IR) const {
  // PoCL crashes on handles of another type than its builtins have.
  if (Form == OutputKind::Bitcode)
    IR = ir::withPointerHandles(IR);
  if (!DriverTriple.empty())
    IR = ir::withTriple(IR, DriverTriple);
  Expected<std::string> Binary = Tools.lower(IR, Form);
  if (!Binary || Form != OutputKind::Assembly)
    return Binary;
  requireGroupSizes(*Binary, ir::kernels(IR));
  // Only textures need this mode, and no library here has them.
  auto [Before, After] = StringRef(*Binary).split(", texmode_independent");
  return (Before + After).str();
}

Expected<Compiled> Route::compile(const Source &Input) const {
  Expected<Compiled> Result = Tools.compile(Input, OutputKind::IR);
  if (!Result)
    return Result;
  if (Error Failure = lower(std::move(Result->Bytes)).moveInto(Result->Bytes))
    return Failure;
  return Result;
}

} // namespace hb
