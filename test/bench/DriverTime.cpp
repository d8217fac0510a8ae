//===- DriverTime.cpp - The functions of one half, on any driver ----------===//
//
// Times each function as the layer compiles it, and as the driver's own
// compiler does: its half if that builds, and its float between a load and a
// store of half. A time is the processor time of the fastest launch, so this is
// for devices that are CPUs.
//
//===----------------------------------------------------------------------===//

#include "opencl/host/OpenCL.h"
#include "support/Installation.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>
#include <ctime>
#include <numeric>

using namespace hb;
using llvm::formatv;
using llvm::outs;

static llvm::cl::list<std::string> Chosen(llvm::cl::Positional,
                                          llvm::cl::desc("[function]..."));
static llvm::cl::opt<std::string>
    DeviceName("device", llvm::cl::init("0"),
               llvm::cl::desc("An index, or a part of a name"));
static llvm::cl::opt<unsigned> Samples("samples", llvm::cl::init(15),
                                       llvm::cl::desc("Launches of each (15)"));
static llvm::cl::opt<std::string> Tried("try", llvm::cl::Hidden);
static llvm::ExitOnError Check("half-builtins-driver-bench: ");

constexpr size_t Items = 1 << 17, GroupSize = 256;

namespace {
struct Row {
  llvm::StringRef Name, Shape, Family;
  double Low, High;
};
} // namespace

constexpr Row Rows[] = {
#define HB_BUILTIN(Name, Shape, Family, Low, High)                             \
  {#Name, #Shape, #Family, Low, High},
#define HB_EXTENSION(...)
#include "half-builtins/builtins.def"
};

static std::string kernelOf(const llvm::Twine &Statement) {
  return ("kernel void k(global const half *x, global half *y) {\n"
          "  size_t i = get_global_id(0);\n" +
          Statement + ";\n}\n")
      .str();
}

static std::string inHalf(llvm::StringRef Name) {
  return "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" +
         kernelOf("y[i] = " + Name + "(x[i])");
}

/// Mesa 25 aborts on a function that its libclc lacks, so a child tries first.
static bool driverHas(llvm::StringRef Name) {
  return !llvm::errorToBool(
      runTool({thisBinary(), "--device=" + DeviceName, "--try=" + Name.str()})
          .takeError());
}

/// In nanoseconds a value.
static double timeOf(const cl::CommandQueue &Queue, const cl::Program &Program,
                     const cl::Buffer &In, const cl::Buffer &Out) {
  cl::Kernel Kernel(Program, "k");
  Kernel.setArg(0, In);
  Kernel.setArg(1, Out);
  double Best = INFINITY;
  for (unsigned Sample = 0; Sample <= Samples; ++Sample) {
    const std::clock_t Start = std::clock();
    Queue.enqueueNDRangeKernel(Kernel, cl::NullRange, Items, GroupSize);
    Queue.finish();
    Best = std::min(Best, double(std::clock() - Start) / CLOCKS_PER_SEC);
  }
  return Best * 1e9 / Items;
}

static void printRatio(const char *Title, const std::vector<double> &Ratios) {
  double Sum = 0, Worst = 0;
  unsigned Count = 0;
  for (const double Ratio : Ratios)
    if (!std::isnan(Ratio)) {
      Sum += std::log(Ratio);
      Worst = std::max(Worst, Ratio);
      ++Count;
    }
  if (Count != 0)
    outs() << Title
           << llvm::format(": %.2f as a geometric mean of %u, %.2f at most\n",
                           std::exp(Sum / Count), Count, Worst);
}

static llvm::Error measure() {
  const OpenCLDevice Device = Check(findOpenCLDevice(DeviceName));
  const std::shared_ptr<Adapter> Way =
      Check(Adapter::choose(Device.Description));
  const cl::Context Context(Device.Handle);
  auto Build = [&](const std::string &Text) {
    return cl::Program(Context, Text, /*build=*/true);
  };
  if (!Tried.empty())
    return Build(inHalf(Tried)), llvm::Error::success();
  const cl::CommandQueue Queue(Context);
  const cl::Buffer In(Context, CL_MEM_READ_WRITE, Items * sizeof(cl_half)),
      Out(Context, CL_MEM_READ_WRITE, Items * sizeof(cl_half));
  auto Time = [&](const cl::Program &Program) {
    return timeOf(Queue, Program, In, Out);
  };

  outs() << Device.title() << "\nns a value    ours  its half  its float\n";
  std::vector<double> OursToHalf, OursToFloat, HalfToFloat;
  for (const auto &[Name, Shape, Family, Low, High] : Rows) {
    if (Shape != "H_H" || (Chosen.empty() ? Family != "Transcendental"
                                          : !is_contained(Chosen, Name)))
      continue;
    // Arguments from all over the function's range, in no order.
    timeOf(Queue,
           Build(kernelOf(formatv("vstore_half(mix({0:E}f, {1:E}f, "
                                  "(ushort)(i * 40503) * 0x1p-16f), i, y)",
                                  Low, High))),
           Out, In);
    const double Ours =
        Time(Check(buildWithLibrary(Context, *Way, {inHalf(Name)})));
    const double Half = driverHas(Name) ? Time(Build(inHalf(Name))) : NAN;
    const double Float = Time(
        Build(kernelOf("vstore_half(" + Name + "(vload_half(i, x)), i, y)")));
    outs() << formatv("{0,-10} {1,7:F2} {2,9:F2} {3,10:F2}\n", Name, Ours, Half,
                      Float);
    OursToHalf.push_back(Ours / Half);
    OursToFloat.push_back(Ours / Float);
    HalfToFloat.push_back(Half / Float);
  }
  printRatio("our time over its half's", OursToHalf);
  printRatio("our time over its float's", OursToFloat);
  printRatio("its half's over its float's", HalfToFloat);
  return llvm::Error::success();
}

int main(int Argc, char **Argv) {
  llvm::cl::ParseCommandLineOptions(Argc, Argv,
                                    "Times the functions of one half\n");
  Check(catchOpenCL(measure));
}
