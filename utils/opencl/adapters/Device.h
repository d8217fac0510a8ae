//===- Device.h - What a device says, and what its driver needs -----------===//
//
// Nothing here calls OpenCL. DeviceQuery.h fills in a description.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_ADAPTERS_DEVICE_H
#define HB_OPENCL_ADAPTERS_DEVICE_H

#include "support/BitcodeFacts.h"

#include "llvm/ADT/StringRef.h"

#include <CL/cl.h>

#include <future>
#include <string>
#include <vector>

namespace hb {

struct DeviceDescription {
  std::string PlatformName = {};
  std::string PlatformVersion = {};
  std::string Name = {};
  std::string Version = {};
  std::string DriverVersion = {};
  /// These three are lists, separated by spaces.
  std::string Extensions = {};
  std::string Features = {};
  std::string ILVersions = {};
  bool IsCPU = false;
  bool HasImages = false;
  bool IsLittleEndian = true;
  unsigned AddressBits = 64;
  /// NVIDIA's compute capability, such as 90; otherwise 0.
  unsigned ComputeCapability = 0;
  /// For PoCL on a CPU: what samplePocl() returns. It runs the front end, so it
  /// is deferred until an adapter is chosen.
  std::shared_future<std::string> Sample = {};

  bool hasExtension(llvm::StringRef Extension) const;
  bool isPoclOnCPU() const {
    return IsCPU && PlatformName == "Portable Computing Language";
  }
  bool isLlvmpipe() const { return IsCPU && PlatformName == "rusticl"; }
};

/// How a driver's own front end comes to compile half.
enum class FrontEnd {
  /// It does not, and clang stands in for it.
  Unusable,
  /// It takes declarations, and hands back bitcode for the device link.
  PoCL,
  /// It takes definitions with inline PTX.
  NVIDIA,
};

/// What the layer and the choice of an adapter need to know of a driver.
struct DriverTraits {
  FrontEnd Own = FrontEnd::Unusable;
  /// What PoCL's front end writes, and for which processor; otherwise empty.
  BitcodeFacts Bitcode = {};
  /// Why PoCL cannot be given bitcode; empty if it can, or for another driver.
  std::string BitcodeObstacle = {};
  /// Whether it reads our bitcode as a binary.
  bool TakesBitcode = false;
  /// Whether it reads PTX as a binary.
  bool TakesPTX = false;
  /// The latest minor release of SPIR-V 1 that it reads; -1 for none.
  int SPIRVVersion = -1;
  /// Whether it fuses half multiplications and additions in hardware.
  bool HasHalfFMA = false;
  /// Whether its float fma is slower than one that is made of doubles.
  bool HasSlowFMA = false;
  /// Whether clLinkProgram returns a program, for its log, when linking fails.
  bool ReturnsFailedLink = true;
  /// The error of clLinkProgram for an input that was not compiled.
  cl_int UnlinkableInput = CL_INVALID_OPERATION;
  /// Whether an object or a library has no kernels, rather than no answer.
  bool CountsKernelsOfObjects = false;
  /// Whether a library reports no build options.
  bool ForgetsLibraryOptions = false;

  static DriverTraits of(const DeviceDescription &Device);

  /// What the device link must be told of this driver.
  std::vector<std::string> deviceLinkOptions() const;
};

/// The number that follows \p Label in \p Text, or 0.
unsigned numberAfter(llvm::StringRef Text, llvm::StringRef Label);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_DEVICE_H
