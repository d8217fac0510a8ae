//===- WarmBuild.cpp - What a warm build costs under the layer ------------===//
//
// Times one kernel from source to cl_kernel, in half with the layer and in
// float without it. Each sample is a fresh process, as a user's next run would
// be, with the driver's cache and ours both filled.
//
//===----------------------------------------------------------------------===//

#include "opencl/OpenCL.h"
#include "route/DeviceQuery.h"
#include "toolchain/Error.h"
#include "toolchain/Files.h"
#include "toolchain/Installation.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

#include <chrono>

using namespace llvm;
using namespace hb;

static llvm::cl::opt<std::string>
    DeviceName("device", llvm::cl::init("0"),
               llvm::cl::desc("An index, or a part of a name"));
static llvm::cl::opt<unsigned>
    Samples("samples", llvm::cl::init(15),
            llvm::cl::desc("Processes for each type"));
static llvm::cl::opt<std::string> ChildType("child", llvm::cl::Hidden);
static ExitOnError Check("half-builtins-layer-bench: ");

constexpr const char *Kernel = R"(
kernel void gelu(global real *x) {
  size_t i = get_global_id(0);
  real v = x[i], inner = (real)0.79788f * (v + (real)0.044715f * v * v * v);
  x[i] = (real)0.5f * v * (1 + tanh(inner)) + exp(-fabs(v));
})";

static Expected<double> millisecondsToBuild(const std::string &Type) {
  cl_device_id Device = Check(findOpenCLDevice(DeviceName)).Handle();
  cl_context Context =
      clCreateContext(nullptr, 1, &Device, nullptr, nullptr, nullptr);
  std::string Source = "typedef " + Type + " real;" + Kernel;
  if (Type == "half")
    Source.insert(0, "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n");
  const char *Text = Source.c_str();

  auto Start = std::chrono::steady_clock::now();
  cl_program Program =
      clCreateProgramWithSource(Context, 1, &Text, nullptr, nullptr);
  clBuildProgram(Program, 0, nullptr, "", nullptr, nullptr);
  if (!clCreateKernel(Program, "gelu", nullptr))
    return makeError(queryString(clGetProgramBuildInfo, Program, Device,
                                 CL_PROGRAM_BUILD_LOG));
  return std::chrono::duration<double, std::milli>(
             std::chrono::steady_clock::now() - Start)
      .count();
}

static double sample(const std::string &Type, const TempDir &Caches) {
  ProcessResult Child = Check(runTool(
      {thisBinary(), "--child=" + Type, "--device=" + DeviceName},
      {.Environment = {"OPENCL_LAYERS=" +
                           (Type == "half" ? Check(findLayer()) : ""),
                       "HALF_BUILTINS_CACHE_DIR=" + Caches.path("layer"),
                       "POCL_CACHE_DIR=" + Caches.path("pocl"),
                       "CUDA_CACHE_PATH=" + Caches.path("nvidia")}}));
  return std::stod(Child.Output);
}

static double median(std::vector<double> Values) {
  std::ranges::sort(Values);
  return Values.at(Values.size() / 2);
}

int main(int Argc, char **Argv) {
  llvm::cl::ParseCommandLineOptions(Argc, Argv);
  if (!ChildType.empty()) {
    outs() << Check(millisecondsToBuild(ChildType)) << '\n';
    return EXIT_SUCCESS;
  }

  OpenCLDevice Device = Check(findOpenCLDevice(DeviceName));
  TempDir Caches = Check(TempDir::create());
  double ColdFloat = sample("float", Caches), ColdHalf = sample("half", Caches);
  std::vector<double> Float, Half;
  do {
    Float.push_back(sample("float", Caches));
    Half.push_back(sample("half", Caches));
  } while (Half.size() < Samples);

  outs() << Device.title() << '\n';
  auto Print = [](StringRef When, double Without, double With) {
    outs() << formatv("{0}: float {1,7:f2} ms, half through the layer {2,7:f2} "
                      "ms, ratio {3:f2}\n",
                      When, Without, With, With / Without);
  };
  Print("cold", ColdFloat, ColdHalf);
  Print("warm", median(Float), median(Half));
  return EXIT_SUCCESS;
}
