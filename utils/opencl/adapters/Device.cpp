//===- Device.cpp - What a device says, and what its driver needs ---------===//

#include "opencl/adapters/Device.h"

#include "support/Compat.h"
#include "support/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

bool DeviceDescription::hasExtension(StringRef Extension) const {
  return is_contained(split(Extensions, ' '), Extension);
}

unsigned numberAfter(StringRef Text, StringRef Label) {
  unsigned Number = 0;
  return Text.split(Label).second.consumeInteger(10, Number) ? 0 : Number;
}

/// Empty if the device link can write bitcode like that of \p Sample.
static std::string obstacleIn(const BitcodeFacts &Sample) {
  if (Sample.architecture() != "x86_64" && Sample.architecture() != "aarch64")
    return "half-builtins does not know how this PoCL calls its builtins on " +
           Sample.Triple;
  if (!StringRef(Sample.Names).contains("_Z7_cl_sinf"))
    return "this PoCL has names for its builtins that half-builtins does not "
           "know";
  if (Sample.LLVMVersion >= compat::OldestReader)
    return "";
  return ("this PoCL is built on LLVM " + Twine(Sample.LLVMVersion) +
          " and cannot read bitcode from LLVM " + Twine(llvmVersion()) +
          (Sample.LLVMVersion < compat::OldestRelease
               ? "; install a PoCL that is built on LLVM " +
                     Twine(compat::OldestRelease) + " or later"
               : Twine("; build half-builtins with PoCL's LLVM")))
      .str();
}

static DriverTraits poclTraits(StringRef Sample) {
  DriverTraits Traits{.ReturnsFailedLink = false,
                      .CountsKernelsOfObjects = true,
                      .ForgetsLibraryOptions = true};
  Traits.BitcodeObstacle =
      errorToBool(BitcodeFacts::read(Sample).moveInto(Traits.Bitcode))
          ? "this PoCL gives out no bitcode that half-builtins can find"
          : obstacleIn(Traits.Bitcode);
  Traits.TakesBitcode = Traits.BitcodeObstacle.empty();
  // Its front end is of use only if we can read what that writes.
  if (Traits.TakesBitcode && Traits.Bitcode.LLVMVersion <= llvmVersion())
    Traits.Own = FrontEnd::PoCL;
  return Traits;
}

std::vector<std::string> DriverTraits::deviceLinkOptions() const {
  if (TakesBitcode && Bitcode.LLVMVersion < llvmVersion())
    return {"--backdate=" + Bitcode.DataLayout};
  return {};
}

DriverTraits DriverTraits::of(const DeviceDescription &Device) {
  DriverTraits Traits;
  if (Device.ComputeCapability != 0)
    Traits = {.Own = FrontEnd::NVIDIA,
              .TakesPTX = true,
              .HasHalfFMA = true,
              .ReturnsFailedLink = false,
              .UnlinkableInput = CL_LINK_PROGRAM_FAILURE};
  else if (Device.Sample.valid())
    Traits = poclTraits(Device.Sample.get());
  // It has doubles even where it does not offer them.
  else if (Device.isLlvmpipe())
    Traits.HasSlowFMA = true;

  for (StringRef Version : split(Device.ILVersions, ' '))
    if (Version.contains("SPIR-V_1."))
      Traits.SPIRVVersion =
          std::max<int>(Traits.SPIRVVersion, numberAfter(Version, "SPIR-V_1."));
  return Traits;
}

} // namespace hb
