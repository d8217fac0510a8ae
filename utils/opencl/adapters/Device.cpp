//===- Device.cpp - What a device says, and what its driver needs ---------===//

#include "opencl/adapters/Device.h"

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

static DriverTraits poclOnX86(const DeviceDescription &Device, StringRef Host) {
  // The releases whose binaries and options PoclAdapter.cpp knows.
  constexpr unsigned Oldest = 3, Newest = 7;
  const unsigned Release = numberAfter(Device.PlatformVersion, "PoCL ");
  auto [Triple, Processor] = Host.split('-').second.split("-gnu-");
  return {.Own = Release >= Oldest && Release <= Newest ? FrontEnd::PoCL
                                                        : FrontEnd::Unusable,
          .LLVMVersion = numberAfter(Device.PlatformVersion, "LLVM "),
          .Triple = Triple.str() + "-gnu",
          .Processor = Processor.str(),
          .ReturnsFailedLink = false,
          .CountsKernelsOfObjects = true,
          .ForgetsLibraryOptions = true};
}

DriverTraits DriverTraits::of(const DeviceDescription &Device) {
  DriverTraits Traits;
  // Such as "pthread-x86_64-pc-linux-gnu-haswell".
  const StringRef Host = StringRef(Device.Version).split("HSTR: ").second;
  if (Device.ComputeCapability != 0)
    Traits = {.Own = FrontEnd::NVIDIA,
              .TakesPTX = true,
              .HasHalfFMA = true,
              .ReturnsFailedLink = false,
              .UnlinkableInput = CL_LINK_PROGRAM_FAILURE};
  else if (StringRef(Device.PlatformVersion).contains("PoCL ") &&
           Host.contains("-x86_64-"))
    Traits = poclOnX86(Device, Host);

  for (StringRef Version : split(Device.ILVersions, ' '))
    if (Version.contains("SPIR-V_1."))
      Traits.SPIRVVersion =
          std::max<int>(Traits.SPIRVVersion, numberAfter(Version, "SPIR-V_1."));
  return Traits;
}

} // namespace hb
