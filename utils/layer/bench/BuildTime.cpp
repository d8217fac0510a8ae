//===- BuildTime.cpp - What a build costs under the layer -----------------===//
//
// Times one kernel from source to the end of its first launch, in half with the
// layer and in float without it. Each sample is a fresh process, as a user's
// next run would be. For a warm one, the driver's cache and ours are both
// filled.
//
//===----------------------------------------------------------------------===//

#include "opencl/OpenCL.h"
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
static llvm::cl::opt<unsigned>
    Calls("calls",
          llvm::cl::desc("So many more calls of builtins in the kernel"));
static llvm::cl::opt<std::string> ChildType("child", llvm::cl::Hidden);
static ExitOnError Check("half-builtins-layer-bench: ");

constexpr const char *Kernel = R"(
kernel void gelu(global real *x) {
  size_t i = get_global_id(0);
  real v = x[i], inner = (real)0.79788f * (v + (real)0.044715f * v * v * v);
  x[i] = (real)0.5f * v * (1 + tanh(inner)) + exp(-fabs(v));
)";

static std::string sourceFor(const std::string &Type) {
  std::string Source = "typedef " + Type + " real;" + Kernel;
  if (Type == "half")
    Source.insert(0, "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n");
  constexpr std::array Functions = {"exp", "sin", "tanh", "log", "cos"};
  for (unsigned I = 0; I != Calls; ++I)
    Source += formatv("v = {0}(v) + inner;\n", Functions[I % Functions.size()]);
  return Source + "x[i] += v; }";
}

static Expected<double> millisecondsToBuild(const std::string &Type) {
  const ::cl::Context Context(Check(findOpenCLDevice(DeviceName)).Handle);
  const ::cl::CommandQueue Queue(Context);
  constexpr size_t Items = 256;
  std::vector<float> Zeros(Items);
  const ::cl::Buffer Values(Queue, Zeros.begin(), Zeros.end(), false);
  const std::string Source = sourceFor(Type);

  auto Start = std::chrono::steady_clock::now();
  ::cl::Kernel Gelu(::cl::Program(Context, Source, /*build=*/true), "gelu");
  // PoCL generates code only now.
  Gelu.setArg(0, Values);
  Queue.enqueueNDRangeKernel(Gelu, ::cl::NullRange, Items, Items);
  Queue.finish();
  return std::chrono::duration<double, std::milli>(
             std::chrono::steady_clock::now() - Start)
      .count();
}

static double sample(const std::string &Type, const TempDir &Caches) {
  ProcessResult Child = Check(runTool(
      {thisBinary(), "--child=" + Type, "--device=" + DeviceName,
       "--calls=" + std::to_string(Calls)},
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
    outs() << Check(catchOpenCL([] { return millisecondsToBuild(ChildType); }))
           << '\n';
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
