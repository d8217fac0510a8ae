//===- Doctor.cpp - half-builtins doctor ----------------------------------===//
//
// Each device's kernel runs in a process of its own, under `half-builtins run`,
// so that it meets what a user's program would.
//
//===----------------------------------------------------------------------===//

#include "opencl/host/OpenCL.h"
#include "opencl/layer/Settings.h"
#include "support/Installation.h"
#include "tools/cli/Command.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <array>
#include <dlfcn.h>

using namespace hb;
using llvm::Expected;
using llvm::outs;

static Expected<int> examine(const Arguments &);
static Command Doctor("doctor", "Say which OpenCL devices get half, and how",
                      examine, R"(
Prints the OpenCL loader and, for each device, its route and the results of one half
kernel. The exit code is 1 if no device has half, or if one gets a result wrong.
)");
static llvm::cl::opt<std::string> TryDevice("try", llvm::cl::Hidden,
                                            Doctor.option());

namespace {
/// An expression of a, b and c, on operands that a careless device gets wrong.
struct Probe {
  const char *Title, *Expression;
  std::array<float, 3> Operands;
  float Result;
};
} // namespace

constexpr Probe Probes[] = {
    {"exp(1.0h)", "exp(a)", {1}, 0x1.5cp1F},
    // A product with the reciprocal gives 3 * 2^-24.
    {"a / b", "a / b", {0x1.3ecp-7F, 0x1.fep15F}, 0x1p-23F},
    // Two roundings give 0.
    {"a * b + c", "a * b + c", {0x1.004p0F, 0x1.004p0F, -0x1.008p0F}, 0x1p-20F},
    {"a subnormal sum", "a + b", {0x1p-20F, 0x1p-20F}, 0x1p-19F}};

/// Builds as any program would, and checks every probe.
static Expected<int> tryKernel() {
  Expected<OpenCLDevice> Device = findOpenCLDevice(TryDevice);
  if (!Device)
    return Device.takeError();
  if (!Device->Description.hasExtension("cl_khr_fp16"))
    return makeError("the loader did not load the layer");
  const cl::Context Context(Device->Handle);
  const cl::CommandQueue Queue(Context);
  std::string Text = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                     "kernel void k(global float *p) { half a, b, c;\n";
  std::vector<std::array<float, 3>> Values;
  for (const Probe &P : Probes) {
    Text += llvm::formatv(
        "a = p[0], b = p[1], c = p[2]; a = {0}; p[0] = a; p += 3;\n",
        P.Expression);
    Values.push_back(P.Operands);
  }
  const cl::Program Program(Context, Text + "}", /*build=*/true);
  const size_t Size = Values.size() * sizeof Values[0];
  const cl::Buffer Buffer(Context, CL_MEM_COPY_HOST_PTR, Size, Values.data());
  cl::Kernel Kernel(Program, "k");
  Kernel.setArg(0, Buffer);
  Queue.enqueueNDRangeKernel(Kernel, cl::NullRange, 1);
  Queue.enqueueReadBuffer(Buffer, CL_TRUE, 0, Size, Values.data());

  outs() << llvm::format("%s = %g", Probes[0].Title, Values[0][0]);
  bool IsRight = true;
  for (const auto &[P, Found] : llvm::zip(Probes, Values))
    if (Found[0] != P.Result) {
      outs() << llvm::format("\n  wrong: %s is %g, not %g", P.Title, Found[0],
                             P.Result);
      IsRight = false;
    }
  if (IsRight)
    outs() << "\n  operators: a / b, a * b + c and subnormals are exact";
  return IsRight ? 0 : 1;
}

/// For a PoCL: what keeps it from its best route, and which build would not.
static void printAdvice(const DriverTraits &Driver) {
  const unsigned Theirs = Driver.Bitcode.LLVMVersion, Ours = llvmVersion();
  if (!Driver.BitcodeObstacle.empty())
    outs() << "  note: kernels are not vectorized, as "
           << Driver.BitcodeObstacle << '\n';
  else if (Theirs > Ours)
    outs() << "  note: this build has LLVM " << Ours
           << "; one with PoCL's LLVM " << Theirs
           << " would be faster, as it could use the driver's front end and "
              "vectorize its builtins\n";
  else if (Driver.TakesBitcode && Theirs < Ours)
    outs() << "  note: this build has LLVM " << Ours
           << ", and rewrites its bitcode for PoCL's LLVM " << Theirs
           << "; a build with LLVM " << Theirs
           << " would take the same route\n";
}

/// Prints the adapter; false if the device ends up without half.
static bool printAdapter(const DeviceDescription &Device) {
  outs() << "  route: ";
  const bool HasOwn = Device.hasExtension("cl_khr_fp16");
  if (HasOwn && layer::keepsNativeHalf()) {
    outs() << "none, as it is to keep its own cl_khr_fp16\n";
    return true;
  }
  auto Way = Adapter::choose(Device, {.TargetName = layer::chosenTarget()});
  if (!Way) {
    outs() << "none: " << toString(Way.takeError()) << '\n';
    return HasOwn;
  }
  outs() << (*Way)->target().Name << ", through " << (*Way)->method() << '\n';
  printAdvice(DriverTraits::of(Device));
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

  bool HasHalf = false, IsRight = true;
  for (size_t I = 0; I != Devices.size(); ++I) {
    outs() << "device " << I << ": " << Devices[I].title() << '\n';
    if (!printAdapter(Devices[I].Description))
      continue;
    Expected<ProcessResult> Trial =
        runProcess({thisBinary(), "run", "--", thisBinary(), "doctor",
                    "--try=" + Devices[I].title()},
                   {.Environment = {Layers, Drivers}});
    HasHalf = true;
    IsRight &= Trial && Trial->ExitCode == 0;
    const std::string Text =
        Trial ? Trial->Errors + Trial->Output : toString(Trial.takeError());
    outs() << "  kernel: " << llvm::StringRef(Text).trim() << '\n';
  }
  return HasHalf && IsRight ? 0 : 1;
}
