//===- Device.h - What a device says, and what its driver needs -----------===//
//
// Nothing here calls OpenCL. DeviceQuery.h fills in a description.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_ADAPTERS_DEVICE_H
#define HB_OPENCL_ADAPTERS_DEVICE_H

#include "llvm/ADT/StringRef.h"

#include <CL/cl.h>

#include <string>

namespace hb {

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
  bool IsLittleEndian = true;
  unsigned AddressBits = 64;
  /// NVIDIA's compute capability, such as 90; otherwise 0.
  unsigned ComputeCapability = 0;

  bool hasExtension(llvm::StringRef Extension) const;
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
  /// The release of the LLVM whose bitcode it reads as a binary; otherwise 0.
  unsigned LLVMVersion = 0;
  /// The triple and the processor that it compiles for, if that is a CPU.
  std::string Triple = {}, Processor = {};
  /// Whether it reads PTX as a binary.
  bool TakesPTX = false;
  /// The latest minor release of SPIR-V 1 that it reads; -1 for none.
  int SPIRVVersion = -1;
  /// Whether it fuses half multiplications and additions in hardware.
  bool HasHalfFMA = false;
  /// Whether clLinkProgram returns a program, for its log, when linking fails.
  bool ReturnsFailedLink = true;
  /// The error of clLinkProgram for an input that was not compiled.
  cl_int UnlinkableInput = CL_INVALID_OPERATION;
  /// Whether an object or a library has no kernels, rather than no answer.
  bool CountsKernelsOfObjects = false;
  /// Whether a library reports no build options.
  bool ForgetsLibraryOptions = false;

  static DriverTraits of(const DeviceDescription &Device);
};

/// The number that follows \p Label in \p Text, or 0.
unsigned numberAfter(llvm::StringRef Text, llvm::StringRef Label);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_DEVICE_H
