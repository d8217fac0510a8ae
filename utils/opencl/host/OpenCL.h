//===- OpenCL.h - Choosing a device and building programs for it ----------===//
//
// A thin layer over the OpenCL C++ bindings. They report failure by throwing;
// catchOpenCL turns that into an llvm::Error.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_HOST_OPENCL_H
#define HB_OPENCL_HOST_OPENCL_H

#include "opencl/adapters/clang/ClangAdapter.h"
#include "support/Error.h"

#include <CL/opencl.hpp>

namespace hb {

/// Calls \p Action, which returns an Error or an Expected.
template <typename Fn> auto catchOpenCL(Fn Action) -> decltype(Action()) {
  try {
    return Action();
  } catch (const ::cl::BuildError &Failure) {
    std::string Log;
    for (const auto &[Device, Text] : Failure.getBuildLog())
      Log += "\n" + Text;
    return makeError("the driver could not build the program" + Log);
  } catch (const ::cl::Error &Failure) {
    return makeError(llvm::Twine(Failure.what()) +
                     " failed with OpenCL error " + llvm::Twine(Failure.err()));
  }
}

struct OpenCLDevice {
  ::cl::Device Handle;
  DeviceDescription Description;

  /// The device's name, with its driver.
  std::string title() const;
};

/// Every device of every platform.
std::vector<OpenCLDevice> openCLDevices();

/// \p Choice is an index into openCLDevices(), or a part of a title in either
/// case. The error lists the devices.
llvm::Expected<OpenCLDevice> findOpenCLDevice(llvm::StringRef Choice);

llvm::Expected<::cl::Program> loadExecutable(const ::cl::Context &Context,
                                             const Artifact &Executable);

/// To the context's one device.
Connection connectTo(const ::cl::Context &Context);

/// Compiles \p Input for that, as the layer would.
llvm::Expected<Artifact> compileWithLibrary(const ::cl::Context &Context,
                                            const Adapter &Way,
                                            const Unit &Input);

/// Also loads the result, whose kernels have no twins.
llvm::Expected<::cl::Program> buildWithLibrary(const ::cl::Context &Context,
                                               const Adapter &Way,
                                               const Unit &Input);

/// The same, with the flags and the libraries in Way.Tools.
llvm::Expected<::cl::Program> buildWithClang(const ::cl::Context &Context,
                                             const ClangAdapter &Way,
                                             const std::string &Text);

} // namespace hb

#endif // HB_OPENCL_HOST_OPENCL_H
