//===- ForwarderTest.cpp - Builtins that call on the OpenCL runtime -------===//
//
// These run on the device of spirv64, whose driver supplies the float and
// integer overloads that ours forward to: by way of clang, and of its own front
// end.
//
//===----------------------------------------------------------------------===//

#include "Suite.h"

#include "Subjects.h"
#include "opencl/host/OpenCL.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <numeric>

using namespace hb;
using namespace hb::test;
using llvm::StringRef;

namespace {

using Halves = std::vector<uint16_t>;

constexpr size_t GroupSize = 16;

Halves toHalves(const std::vector<double> &Values) {
  Halves Bits;
  Bits.reserve(Values.size());
  for (const double X : Values)
    Bits.push_back(roundToHalf(X));
  return Bits;
}

/// The parameter says whether the driver compiles.
class Forwarders : public testing::TestWithParam<bool> {
protected:
  void SetUp() override {
    const DeviceChoice Choice = choiceFor("spirv64");
    if (!llvm::is_contained(targetNames(), Choice.Target))
      GTEST_SKIP() << "spirv64 is not being tested";
    if (GetParam() && Choice.ForceSPIRV)
      GTEST_SKIP() << "the driver is to get only SPIR-V";
    if (const std::string Reason = toString(findBackend(Choice).takeError());
        !Reason.empty())
      HB_LACKS("pocl", Reason);
    Device = valueOrFail(findOpenCLDevice(Choice.Device));
    Way = valueOrFail(Adapter::choose(
        Device.Description, {GetParam() ? "" : "spirv64", Choice.ForceSPIRV}));
    if (Way->isNative() != GetParam())
      HB_LACKS("pocl-front-end", "the layer cannot use this driver's own");
    Context = cl::Context(Device.Handle);
    Queue = cl::CommandQueue(Context);
  }

  bool hasFeature(StringRef Name) const {
    return StringRef(Device.Description.Features).contains(Name);
  }

  llvm::Expected<cl::Program> build(const std::string &Text) const {
    if (Way->isNative())
      return buildWithLibrary(Context, *Way, {Text, llvm::join(Options, " ")});
    ClangAdapter Clang = static_cast<const ClangAdapter &>(*Way);
    // Clang's implicit declarations of wait_group_events and atomic_store
    // differ from those of the specification, which the header has.
    Clang.Tools.Flags.insert(Clang.Tools.Flags.end(),
                             {"-cl-no-stdinc", "-include", "opencl-c.h"});
    llvm::append_range(Clang.Tools.Flags, Options);
    return buildWithClang(Context, Clang, Text);
  }

  /// Runs `kernel void test(global half *data, Extra...)` and returns the data.
  template <typename... Ts>
  Halves run(const std::string &Text, Halves Data, size_t WorkItems,
             const Ts &...Extra) {
    const cl::Program Built = valueOrFail(
        build("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + Text));
    if (!Built())
      return {};
    const cl::Buffer Buffer(Queue, Data.begin(), Data.end(), false);
    cl::KernelFunctor<cl::Buffer, Ts...>(Built, "test")(
        cl::EnqueueArgs(Queue, WorkItems, GroupSize), Buffer, Extra...);
    cl::copy(Queue, Buffer, Data.begin(), Data.end());
    return Data;
  }

  /// Checks the reductions, scans and broadcast of a kind of group. The values
  /// are such that a sum must not be rounded to half on the way.
  void expectCollectives(const std::string &Group, const std::string &Size) {
    Options.emplace_back("-cl-std=CL3.0");
    std::vector<double> In(GroupSize);
    for (size_t I = 0; I < GroupSize; ++I)
      In[I] = I % 4 == 0 ? 2048 : double(I % 7) - 2.5;
    Halves Data = toHalves(In);
    Data.resize(8 * GroupSize);
    Data =
        run("#define G(name) " + Group + "_##name\n#define SIZE " + Size + R"(
      kernel void test(global half (*data)[16]) {
        size_t i = get_local_id(0);
        half x = data[0][i];
        data[1][i] = G(reduce_add)(x);
        data[2][i] = G(reduce_min)(x);
        data[3][i] = G(scan_inclusive_add)(x);
        data[4][i] = G(scan_exclusive_add)(x);
        data[5][i] = G(scan_inclusive_max)(x);
        data[6][i] = G(broadcast)(x, 1);
        data[7][i] = SIZE;
      })",
            Data, GroupSize);
    ASSERT_FALSE(Data.empty());

    const auto Members = size_t(halfToFloat(Data.back()));
    std::vector<double> Wanted = In;
    Wanted.resize(Data.size(), double(Members));
    for (size_t I = 0; I < GroupSize; ++I) {
      const double *First = &In[I / Members * Members];
      const double Row[] = {
          std::accumulate(First, First + Members, 0.0),
          *std::min_element(First, First + Members),
          std::accumulate(First, &std::as_const(In[I]) + 1, 0.0),
          std::accumulate(First, &std::as_const(In[I]), 0.0),
          *std::max_element(First, &std::as_const(In[I]) + 1),
          First[1]};
      for (size_t K = 0; K < std::size(Row); ++K)
        Wanted[((K + 1) * GroupSize) + I] = Row[K];
    }
    EXPECT_EQ(Data, toHalves(Wanted));
  }

  OpenCLDevice Device;
  std::shared_ptr<Adapter> Way;
  Arguments Options;
  cl::Context Context;
  cl::CommandQueue Queue;
};

TEST_P(Forwarders, AsyncCopiesMoveEveryWidth) {
  // For each width, elements 0 to 3 go to 4 to 7, and 0 and 2 go to 8 and 11.
  constexpr size_t Span = size_t(12) * 16;
  Halves Data(Span * std::size(AllWidths));
  std::iota(Data.begin(), Data.end(), HalfInfinity);
  Halves Wanted = Data;
  std::string Text = R"(
    #define COPY(type, start) {                                                \
      global type *g = (global type *)(data + start);                          \
      local type *l = (local type *)tile;                                      \
      prefetch(g, 4);                                                          \
      WAIT(async_work_group_copy(l, g, 4, 0));                                 \
      WAIT(async_work_group_copy(g + 4, l, 4, 0));                             \
      WAIT(async_work_group_strided_copy(l, g, 2, 2, 0));                      \
      WAIT(async_work_group_strided_copy(g + 8, l, 2, 3, 0));                  \
    }
    #define WAIT(copy) event = copy, wait_group_events(1, &event)
    kernel void test(global half *data) {
      local half16 tile[4];
      event_t event;
  )";
  size_t Start = 0;
  for (const unsigned Width : AllWidths) {
    Text +=
        "COPY(" + withWidth("half", Width) + ", " + std::to_string(Start) + ")";
    // These builtins treat three lanes as four.
    const size_t Size = Width == 3 ? 4 : Width;
    for (const auto &[From, To] :
         {std::pair(0, 4), {1, 5}, {2, 6}, {3, 7}, {0, 8}, {2, 11}})
      std::copy_n(&Data[Start + (From * Size)], Size,
                  &Wanted[Start + (To * Size)]);
    Start += Span;
  }
  EXPECT_EQ(run(Text + "}", Data, GroupSize), Wanted);
}

TEST_P(Forwarders, ImagesAreReadAndWritten) {
  std::vector<float> Pixels(4 * GroupSize);
  Halves Wanted(Pixels.size());
  for (size_t I = 0; I < Pixels.size(); ++I) {
    Pixels[I] = 1 + (0x1p-11F * float(I));
    Wanted[I] = roundToHalf(Pixels[I]);
  }
  const cl::ImageFormat Format(CL_RGBA, CL_FLOAT);
  const cl::Image2D From(Context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR,
                         Format, 4, 4, 0, Pixels.data());
  const cl::Image2D To(Context, CL_MEM_WRITE_ONLY, Format, 4, 4);
  const cl::Sampler Nearest(Context, CL_FALSE, CL_ADDRESS_CLAMP,
                            CL_FILTER_NEAREST);
  EXPECT_EQ(run(R"(
    kernel void test(global half4 *data, read_only image2d_t from,
                     write_only image2d_t to, sampler_t nearest) {
      int i = get_global_id(0);
      int2 at = (int2)(i % 4, i / 4);
      data[i] = i % 3 == 0 ? read_imageh(from, at)
              : i % 3 == 1 ? read_imageh(from, nearest, at)
              : read_imageh(from, nearest, (float2)(at.x + 0.5f, at.y + 0.5f));
      write_imageh(to, at, -data[i]);
    })",
                Halves(Wanted.size()), GroupSize, From, To, Nearest),
            Wanted);

  Queue.enqueueReadImage(To, CL_TRUE, {0, 0, 0}, {4, 4, 1}, 0, 0,
                         Pixels.data());
  for (size_t I = 0; I < Pixels.size(); ++I)
    EXPECT_EQ(Pixels[I], -halfToFloat(Wanted[I])) << I;
}

TEST_P(Forwarders, WorkGroupFunctions) {
  if (!hasFeature("__opencl_c_work_group_collective_functions"))
    GTEST_SKIP() << Device.title() << " has no work-group functions";
  expectCollectives("work_group", "get_local_size(0)");
}

TEST_P(Forwarders, SubGroupFunctions) {
  if (!hasFeature("__opencl_c_subgroups"))
    GTEST_SKIP() << Device.title() << " has no sub-groups";
  expectCollectives("sub_group", "get_sub_group_size()");
}

TEST_P(Forwarders, AtomicsLoseNoUpdateAndSpareTheirNeighbours) {
  Options.emplace_back("-cl-std=CL3.0");
  // From release 22, clang declares these only for a device that claims them.
  if (!Way->isNative()) {
    Options.emplace_back("-Dcl_ext_float_atomics");
    for (const std::string Kind : {"load_store", "add", "min_max"})
      Options.push_back("-D__opencl_c_ext_fp16_global_atomic_" + Kind);
  }
  // Halves that share a word are updated at once by several work groups.
  EXPECT_EQ(run(R"(
    kernel void test(volatile global atomic_half *data) {
      half i = get_global_id(0);
      atomic_fetch_add(data, 1);
      atomic_fetch_sub(data + 1, 0.5h);
      atomic_fetch_min(data + 2, 7 - i);
      atomic_fetch_max(data + 3, i);
      if (i == 5)
        atomic_store(data + 5, atomic_exchange(data + 4, atomic_load(data + 7)));
    })",
                toHalves({0, 0, 0, 0, 4, 5, 6, 7}), 2048),
            toHalves({2048, -1024, -2040, 2047, 7, 4, 6, 7}));
}

INSTANTIATE_TEST_SUITE_P(, Forwarders, testing::Bool(), [](const auto &Info) {
  return Info.param ? "driver" : "clang";
});

} // namespace
