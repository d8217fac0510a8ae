//===- Device.h - From OpenCL C and the library to a device's binary ------===//
//
// Nothing here calls OpenCL. DeviceQuery.h fills in a description.
//
//===----------------------------------------------------------------------===//

#ifndef HB_TOOLCHAIN_DEVICE_H
#define HB_TOOLCHAIN_DEVICE_H

#include "toolchain/Compiler.h"

#include <string>

namespace hb {

/// What a device says about itself.
struct DeviceDescription {
  std::string PlatformVersion = {};
  std::string Name = {};
  std::string Version = {};
  std::string DriverVersion = {};
  /// These three are lists, separated by spaces.
  std::string Extensions = {};
  std::string Features = {};
  std::string ILVersions = {};
  bool HasImages = false;
  /// NVIDIA's compute capability, such as 90; otherwise 0.
  unsigned ComputeCapability = 0;

  bool hasExtension(llvm::StringRef Extension) const;
};

struct RouteOptions {
  /// The library for NVIDIA. Empty: the one named for the card if there is
  /// one, else the portable one.
  std::string TargetName = {};
  /// Use SPIR-V even where the device takes bitcode.
  bool ForceSPIRV = false;
};

/// How kernels reach one device.
struct Route {
  /// Bitcode and Assembly (PTX) are for clCreateProgramWithBinary, SPIRV is for
  /// clCreateProgramWithIL. Build the program without options.
  OutputKind Form = OutputKind::Bitcode;
  /// Set up for the device. Add flags, or change the libraries, as needed.
  Compiler Tools;
  /// If not empty, the triple that the driver insists on seeing in bitcode.
  std::string DriverTriple = {};

  /// Fails, with the reason, if no route leads to the device.
  static llvm::Expected<Route> choose(const DeviceDescription &Device,
                                      const RouteOptions &Options = {});

  /// Makes what the driver takes.
  llvm::Expected<Compiled> compile(const Source &Input) const;

  /// The second half of compile, for a caller that looks at the IR.
  llvm::Expected<std::string> lower(std::string IR) const;
};

} // namespace hb

#endif // HB_TOOLCHAIN_DEVICE_H
