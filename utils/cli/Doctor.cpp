//===- Doctor.cpp - half-builtins doctor ----------------------------------===//
//
// Each device's kernel runs in a process of its own, under `half-builtins run`,
// so that it meets what a user's program would.
//
//===----------------------------------------------------------------------===//

#include "cli/Command.h"
#include "opencl/OpenCL.h"
#include "toolchain/Installation.h"

#include "llvm/Support/Format.h"

#include <cmath>
#include <dlfcn.h>

using namespace hb;
using llvm::Expected;
using llvm::outs;

static Expected<int> examine(const Arguments &);
static Command Doctor("doctor", "Say which OpenCL devices get half, and how",
                      examine, R"(
Prints the OpenCL loader and, for each device, its route and the result of one half
kernel. The exit code is 1 if no device has half.
)");
static llvm::cl::opt<std::string> TryDevice("try", llvm::cl::Hidden,
                                            Doctor.option());

/// Builds as any program would, and computes e.
static Expected<int> tryKernel() {
  Expected<OpenCLDevice> Device = findOpenCLDevice(TryDevice);
  if (!Device)
    return Device.takeError();
  if (!Device->Description.hasExtension("cl_khr_fp16"))
    return makeError("the loader did not load the layer");
  const cl::Context Context(Device->Handle);
  const cl::CommandQueue Queue(Context);
  const cl::Program Program(
      Context,
      "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
      "kernel void k(global float *p) { *p = exp((half)*p); }",
      /*build=*/true);
  float Value = 1;
  const cl::Buffer Buffer(Context, CL_MEM_COPY_HOST_PTR, sizeof Value, &Value);
  cl::Kernel Kernel(Program, "k");
  Kernel.setArg(0, Buffer);
  Queue.enqueueNDRangeKernel(Kernel, cl::NullRange, 1);
  Queue.enqueueReadBuffer(Buffer, CL_TRUE, 0, sizeof Value, &Value);
  // The specification allows two ULP.
  const bool IsRight = std::fabs(Value - std::exp(1.0)) <= 0x1p-8;
  outs() << llvm::format("exp(1.0h) = %g", Value)
         << (IsRight ? "" : ", which is wrong");
  return IsRight ? 0 : 1;
}

/// Prints the route; false if there is none.
static bool printRoute(const DeviceDescription &Device) {
  outs() << "  route: ";
  if (Device.hasExtension("cl_khr_fp16")) {
    outs() << "none is needed, as it has its own cl_khr_fp16\n";
    return true;
  }
  auto Way = Route::choose(
      Device, {.TargetName = environmentValue("HALF_BUILTINS_TARGET")});
  if (!Way) {
    outs() << "none: " << toString(Way.takeError()) << '\n';
    return false;
  }
  outs() << (*Way)->target().Name << ", through " << (*Way)->method() << '\n';
  return true;
}

static Expected<int> examine(const Arguments &) {
  if (!TryDevice.empty())
    return catchOpenCL(tryKernel);

  // The devices as they are without us.
  const std::string Layers =
      "OPENCL_LAYERS=" + environmentValue("OPENCL_LAYERS");
  unsetenv("OPENCL_LAYERS");
  // CUDA's loader cuts this variable short as it reads it.
  const std::string Drivers =
      "OCL_ICD_FILENAMES=" + environmentValue("OCL_ICD_FILENAMES");
  Dl_info Loader = {};
  dladdr(dlsym(RTLD_DEFAULT, "clGetPlatformIDs"), &Loader);
  outs() << "loader: " << Loader.dli_fname << '\n';
  const std::vector<OpenCLDevice> Devices = openCLDevices();
  if (Devices.empty())
    return findOpenCLDevice("").takeError();

  bool HasHalf = false;
  for (size_t I = 0; I != Devices.size(); ++I) {
    outs() << "device " << I << ": " << Devices[I].title() << '\n';
    if (!printRoute(Devices[I].Description))
      continue;
    Expected<ProcessResult> Trial =
        runProcess({thisBinary(), "run", "--", thisBinary(), "doctor",
                    "--try=" + Devices[I].title()},
                   {.Environment = {Layers, Drivers}});
    HasHalf |= Trial && Trial->ExitCode == 0;
    const std::string Text =
        Trial ? Trial->Errors + Trial->Output : toString(Trial.takeError());
    outs() << "  kernel: " << llvm::StringRef(Text).trim() << '\n';
  }
  return HasHalf ? 0 : 1;
}
