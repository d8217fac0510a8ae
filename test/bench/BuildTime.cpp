//===- BuildTime.cpp - What a build and a launch cost under the layer -----===//
//
// Times kernels from source to the end of their first launch, in half with the
// layer and in float without it. Each sample is a fresh process, as a user's
// next run would be. For a warm one, the driver's cache and ours are both
// filled. Then it times the calls that launch a tiny kernel, in the same way.
//
//===----------------------------------------------------------------------===//

#include "opencl/host/OpenCL.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Installation.h"
#include "support/Spelling.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

#include <chrono>
#include <cmath>
#include <optional>

using namespace llvm;
using namespace hb;

static llvm::cl::list<std::string>
    Chosen(llvm::cl::Positional,
           llvm::cl::desc("[gelu | convolution | dot | launch]..."));
static llvm::cl::opt<std::string>
    DeviceName("device", llvm::cl::init("0"),
               llvm::cl::desc("An index, or a part of a name"));
static llvm::cl::opt<unsigned>
    Samples("samples", llvm::cl::init(15),
            llvm::cl::desc("Warm processes for each type (15)"));
static llvm::cl::opt<unsigned>
    ColdSamples("cold-samples", llvm::cl::init(3),
                llvm::cl::desc("Cold ones, of which the fastest counts (3)"));
static llvm::cl::opt<unsigned>
    Calls("calls", llvm::cl::desc("So many more calls of builtins in gelu"));
static llvm::cl::opt<unsigned>
    Terms("terms", llvm::cl::init(320),
          llvm::cl::desc("The length of the dot product (320)"));
static llvm::cl::opt<std::string> ChildType("child", llvm::cl::Hidden);
static ExitOnError Check("half-builtins-layer-bench: ");

constexpr size_t Items = 256, GroupSize = 64, Span = 11;

static std::string bodyOf(StringRef Name) {
  if (Name == "launch")
    return "out[i] = x[i] + y[i];";

  if (Name == "gelu") {
    std::string Body = R"(
      T v = x[i], inner = (T)0.79788f * (v + (T)0.044715f * v * v * v);
      out[i] = (T)0.5f * v * (1 + tanh(inner)) + exp(-fabs(v));
    )";
    constexpr std::array Functions = {"exp", "sin", "tanh", "log", "cos"};
    for (unsigned I = 0; I != Calls; ++I)
      Body += formatv("v = {0}(v) + inner;\n", Functions[I % Functions.size()]);
    return Body + "out[i] += v;";
  }

  // These two are unrolled, as a generator of kernels would write them.
  std::string Body = "T sum = 0;\n";
  if (Name == "dot")
    for (unsigned K = 0; K != Terms; ++K)
      Body += formatv("sum += x[i * {0} + {1}] * y[{1}];\n", utostr(Terms),
                      utostr(K));
  else
    for (unsigned K = 0; K != Span * Span; ++K)
      Body += formatv("sum += x[i + {0} * width + {1}] * y[{2}];\n",
                      utostr(K / Span), utostr(K % Span), utostr(K));
  return Body + "out[i] = sum;";
}

static std::string sourceOf(StringRef Name, const std::string &Type) {
  return (Type == "half" ? "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                         : "") +
         ("typedef " + Type + " T;") + R"(
    kernel void k(global const T *x, global const T *y, global T *out,
                  int width) {
      int i = get_global_id(0);)" +
         bodyOf(Name) + "}";
}

static double secondsOf(function_ref<void()> Action) {
  const auto Start = std::chrono::steady_clock::now();
  Action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - Start)
      .count();
}

/// What one process measures.
static Expected<double> measure(StringRef Name, const std::string &Type) {
  const ::cl::Context Context(Check(findOpenCLDevice(DeviceName)).Handle);
  const ::cl::CommandQueue Queue(Context);
  std::vector<float> Zeros(Items * (Terms + Span + 1));
  const ::cl::Buffer In(Queue, Zeros.begin(), Zeros.end(), false);
  const ::cl::Buffer Out(Queue, Zeros.begin(), Zeros.end(), false);
  const std::string Source = sourceOf(Name, Type);

  ::cl::Kernel Kernel;
  auto Launch = [&](const std::vector<::cl::Event> *After) {
    Kernel.setArg(0, In);
    Kernel.setArg(1, In);
    Kernel.setArg(2, Out);
    Kernel.setArg(3, cl_int{Items});
    Queue.enqueueNDRangeKernel(Kernel, ::cl::NullRange, Items, GroupSize,
                               After);
  };
  const double FirstResult = secondsOf([&] {
    Kernel = ::cl::Kernel(::cl::Program(Context, Source, /*build=*/true), "k");
    // PoCL generates code only now.
    Launch(nullptr);
    Queue.finish();
  });
  if (Name != "launch")
    return FirstResult;

  // An event holds each batch back, so that the driver's threads stay asleep.
  constexpr unsigned Batches = 200, BatchSize = 50;
  double Least = HUGE_VAL;
  for (unsigned Batch = 0; Batch != Batches; ++Batch) {
    ::cl::UserEvent Gate(Context);
    const std::vector<::cl::Event> After = {Gate};
    Launch(&After);
    Least = std::min(Least, secondsOf([&] {
                       for (unsigned I = 0; I != BatchSize; ++I)
                         Launch(nullptr);
                     }));
    Gate.setStatus(CL_COMPLETE);
    Queue.finish();
  }
  return Least / BatchSize;
}

static double sample(const std::string &Name, const std::string &Type,
                     const TempDir &Caches) {
  ProcessResult Child = Check(runTool(
      {thisBinary(), Name, "--child=" + Type, "--device=" + DeviceName,
       "--calls=" + std::to_string(Calls), "--terms=" + std::to_string(Terms)},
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

static void compare(const std::string &Name) {
  std::optional<TempDir> Caches;
  double ColdFloat = HUGE_VAL, ColdHalf = HUGE_VAL;
  for (unsigned I = 0; I == 0 || I < ColdSamples; ++I) {
    Caches.emplace(Check(TempDir::create()));
    ColdFloat = std::min(ColdFloat, sample(Name, "float", *Caches));
    ColdHalf = std::min(ColdHalf, sample(Name, "half", *Caches));
  }
  std::vector<double> Float, Half;
  do {
    Float.push_back(sample(Name, "float", *Caches));
    Half.push_back(sample(Name, "half", *Caches));
  } while (Half.size() < Samples);

  if (Name == "launch") {
    const double Without = std::ranges::min(Float) * 1e6;
    const double With = std::ranges::min(Half) * 1e6;
    outs() << formatv("launch: float {0:f2} us, half through the layer {1:f2} "
                      "us, difference {2:f2} us\n",
                      Without, With, With - Without);
    return;
  }
  auto Print = [&](StringRef When, double Without, double With) {
    outs() << formatv("{0}, {1}: float {2:f2} ms, half through the layer "
                      "{3:f2} ms, ratio {4:f2}\n",
                      Name, When, Without * 1e3, With * 1e3, With / Without);
  };
  Print("cold", ColdFloat, ColdHalf);
  Print("warm", median(Float), median(Half));
}

int main(int Argc, char **Argv) {
  llvm::cl::ParseCommandLineOptions(Argc, Argv);
  std::vector<std::string> Names = {"gelu", "convolution", "dot", "launch"};
  for (const std::string &Name : Chosen)
    if (!is_contained(Names, Name))
      Check(unknownName("measurement", Name, Names));
  if (!Chosen.empty())
    Names = Chosen;

  if (!ChildType.empty()) {
    outs() << Check(catchOpenCL([&] { return measure(Names[0], ChildType); }))
           << '\n';
    return EXIT_SUCCESS;
  }
  outs() << Check(findOpenCLDevice(DeviceName)).title() << '\n';
  for (const std::string &Name : Names) {
    compare(Name);
    outs().flush();
  }
  return EXIT_SUCCESS;
}
