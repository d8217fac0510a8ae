//===- Adapter.cpp - How programs with half reach one device --------------===//

#include "opencl/adapters/Adapter.h"

#include "opencl/adapters/clang/ClangAdapter.h"
#include "opencl/adapters/nvidia/NvidiaAdapter.h"
#include "opencl/adapters/pocl/PoclAdapter.h"
#include "support/Error.h"
#include "support/Installation.h"

using namespace llvm;

namespace hb {

BuildOutcome failure(const Twine &Reason) {
  std::string Log = Reason.str() + "\n";
  // A compiler's diagnostics already say what they are.
  if (!StringRef(Log).contains("error: "))
    Log.insert(0, "half-builtins: error: ");
  return {.Log = Log};
}

BuildOutcome failure(Error Reason) {
  return failure(toString(std::move(Reason)));
}

BuildOutcome invalidOption(const std::string &Option) {
  BuildOutcome Result = failure("invalid option " + Option);
  Result.HasInvalidOptions = true;
  return Result;
}

std::string withPrelude(StringRef Prelude, StringRef Source) {
  // A byte order mark is one only at the start of a file.
  Source.consume_front("\xef\xbb\xbf");
  return (PreludeMark + Prelude + "\n# 1 \"<source>\"\n" + Source).str();
}

Expected<Target> targetForNVIDIA(const DeviceDescription &Device,
                                 std::string Name) {
  const std::string Card = "sm_" + std::to_string(Device.ComputeCapability);
  if (Name.empty()) {
    const Target *Tuned = bestTarget(
        [&](const Target &T) { return T.Name == "nvptx64-" + Card; });
    Name = Tuned ? Tuned->Name : "nvptx64";
  }
  Expected<Target> For = findTarget(Name);
  if (For && For->architecture() != Architecture::NVPTX)
    return makeError(Device.Name + " cannot run the target " + Name);
  if (For && !For->suits(Card) && !For->suits(Card + "a"))
    return makeError(Device.Name + " is " + Card + ", and the library needs " +
                     For->requirement());
  return For;
}

const Target *targetForPoCL(const DriverTraits &Driver, StringRef Name) {
  auto Fits = [&](const Target &T) {
    return StringRef(T.Triple).split('-').first ==
               Driver.Bitcode.architecture() &&
           all_of(T.Needs, [&](const std::string &Need) {
             return Driver.Bitcode.hasFeature(llvmFeature(Need));
           });
  };
  if (const Target *Named = bestTarget([&](const Target &T) {
        return T.Name == Name &&
               (Fits(T) || T.architecture() == Architecture::SPIRV);
      }))
    return Fits(*Named) ? Named : nullptr;
  return bestTarget(Fits);
}

Expected<std::shared_ptr<Adapter>>
Adapter::choose(const DeviceDescription &Device,
                const AdapterOptions &Options) {
  const DriverTraits Driver = DriverTraits::of(Device);
  Expected<ClangAdapter> Portable = ClangAdapter::choose(Device, Options);
  if (!Portable)
    return Portable.takeError();
  if (Driver.Own == FrontEnd::PoCL && !Options.ForceSPIRV)
    if (const Target *For = targetForPoCL(Driver, Options.TargetName))
      return std::make_shared<PoclAdapter>(*For, std::move(*Portable));
  if (Driver.Own == FrontEnd::NVIDIA && !Options.ForceSPIRV)
    return std::make_shared<NvidiaAdapter>(std::move(*Portable));
  return std::make_shared<ClangAdapter>(std::move(*Portable));
}

} // namespace hb
