//===- TwinTest.cpp - A twin stands in for its kernel, unseen -------------===//

#include "TwinFixture.h"

#include <bit>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>

using namespace hb;

namespace {

constexpr cl_ushort One = 0x3c00, Two = 0x4000, Four = 0x4400, Eight = 0x4800;

const std::string Scales = R"(
kernel void k(global half *p, half by, int count) {
  int i = get_global_id(0);
  if (i < count)
    p[i] *= by;
})";

template <typename T> void set(cl_kernel Kernel, cl_uint Index, T Value) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): handles are pointers.
  ASSERT_EQ(
      clSetKernelArg(Kernel, Index, sizeof(T), static_cast<void *>(&Value)),
      CL_SUCCESS);
}

/// \p Size ones, of which the first \p Count have become \p Value.
std::vector<cl_ushort> ones(size_t Size, size_t Count = 0,
                            cl_ushort Value = 0) {
  std::vector<cl_ushort> Cells(Size, One);
  std::fill_n(Cells.begin(), Count, Value);
  return Cells;
}

TEST_F(TwinTest, FollowsTheArguments) {
  cl_kernel Kernel = kernel(buildWithTwins(Scales));
  set(Kernel, 1, Two);
  // The first twin may rely on a count that fills its vectors.
  for (const int Count : {256, 64, 100, 1, 0, 255}) {
    set(Kernel, 2, Count);
    EXPECT_EQ(launch(Kernel, ones(256), {{256}}), ones(256, Count, Two));
    if (Count == 256) {
      EXPECT_TRUE(wasVectorized());
    }
  }
  // One that the driver refuses changes nothing.
  const cl_ulong TooLong = 0;
  EXPECT_EQ(clSetKernelArg(Kernel, 2, sizeof TooLong, &TooLong),
            CL_INVALID_ARG_SIZE);
  EXPECT_EQ(clSetKernelArg(Kernel, 3, sizeof TooLong, &TooLong),
            CL_INVALID_ARG_INDEX);
  EXPECT_EQ(launch(Kernel, ones(256), {{256}}), ones(256, 255, Two));
  EXPECT_EQ(Said, "");
  EXPECT_EQ(queryValue<cl_uint>(clGetKernelInfo, Kernel, CL_KERNEL_NUM_ARGS),
            3U);
}

TEST_F(TwinTest, StopsAtTheGlobalSize) {
  cl_kernel Kernel = kernel(buildWithTwins(Scales));
  set(Kernel, 1, Two);
  set(Kernel, 2, 1 << 20);
  for (const size_t Size : {1024, 1000, 997, 5})
    EXPECT_EQ(launch(Kernel, ones(1100), {{Size}}), ones(1100, Size, Two));
}

TEST_F(TwinTest, LeavesErrorsToTheDriver) {
  cl_kernel Kernel = kernel(buildWithTwins(Scales));
  EXPECT_EQ(launch(Kernel, ones(64), {{64}, {}, {}, 0, CL_INVALID_KERNEL_ARGS}),
            ones(64));
  set(Kernel, 1, Two);
  set(Kernel, 2, 64);
  launch(Kernel, ones(64),
         {{1 << 20}, {1 << 20}, {}, 0, CL_INVALID_WORK_GROUP_SIZE});

  Kernel = kernel(buildWithTwins(R"(
kernel __attribute__((reqd_work_group_size(32, 1, 1))) void k(global half *p) {
  p[get_global_id(0)] *= 2;
})"));
  EXPECT_EQ(
      launch(Kernel, ones(64), {{64}, {64}, {}, 0, CL_INVALID_WORK_GROUP_SIZE}),
      ones(64));
  EXPECT_EQ(launch(Kernel, ones(64), {{64}, {32}}), ones(64, 64, Two));
  EXPECT_TRUE(wasVectorized());
}

TEST_F(TwinTest, ClonesHaveTheirOwnArguments) {
  cl_kernel Kernel = kernel(buildWithTwins(Scales));
  set(Kernel, 1, Two);
  set(Kernel, 2, 64);
  cl_kernel Clone = clCloneKernel(Kernel, nullptr);
  set(Kernel, 1, Four);
  EXPECT_EQ(launch(Clone, ones(64), {{64}}), ones(64, 64, Two));
  EXPECT_TRUE(wasVectorized());
  EXPECT_EQ(launch(Kernel, ones(64), {{64}}), ones(64, 64, Four));
  clReleaseKernel(Clone);
}

TEST_F(TwinTest, ThreadsShareAProgram) {
  cl_program Program = buildWithTwins(Scales);
  std::vector<std::jthread> Threads;
  for (const cl_ushort By : {Two, Four, Eight})
    Threads.emplace_back([this, By, Kernel = kernel(Program)] {
      set(Kernel, 1, By);
      set(Kernel, 2, 256);
      for (int Round = 0; Round != 20; ++Round)
        EXPECT_EQ(run(Kernel, ones(256), {{256}}), ones(256, 256, By));
    });
}

TEST_F(TwinTest, ComesFromAStoredBinaryToo) {
  cl_program Loaded = load(binaries(buildWithTwins(Scales)));
  ASSERT_EQ(tryBuild(Loaded), CL_SUCCESS);
  cl_kernel Kernel = kernel(Loaded);
  set(Kernel, 1, Two);
  set(Kernel, 2, 64);
  EXPECT_EQ(launch(Kernel, ones(64), {{64}}), ones(64, 64, Two));
  EXPECT_TRUE(wasVectorized());
}

TEST_F(TwinTest, KeepsTheOrderOfAccessesToOneBuffer) {
  // If the buffers are apart, the loads of a row can all come first.
  const std::string Source = R"(
kernel void k(global half *to, global const half *from, int pitch) {
  int row = get_global_id(0) * pitch;
  for (int i = 0; i < pitch - 1; ++i)
    to[row + i + 1] = from[row + i] * 0.5h + 1;
})";
  const Halves Data = randomHalves(size_t(64) * 40);
  const size_t Size = Data.size() * sizeof(cl_ushort), Rows = 64;
  auto ResultOf = [&](cl_kernel Kernel) {
    cl_command_queue Queue =
        clCreateCommandQueueWithProperties(Context, Device, nullptr, nullptr);
    Halves Result = Data;
    cl_mem To = clCreateBuffer(Context, CL_MEM_COPY_HOST_PTR, Size,
                               Result.data(), nullptr),
           Other = clCreateBuffer(Context, CL_MEM_COPY_HOST_PTR, Size,
                                  Result.data(), nullptr);
    const cl_buffer_region All = {0, Size};
    cl_mem Part =
        clCreateSubBuffer(To, 0, CL_BUFFER_CREATE_TYPE_REGION, &All, nullptr);
    set(Kernel, 0, To);
    set(Kernel, 2, 40);
    for (cl_mem From : {Other, To, Part}) {
      set(Kernel, 1, From);
      EXPECT_EQ(clEnqueueNDRangeKernel(Queue, Kernel, 1, nullptr, &Rows,
                                       nullptr, 0, nullptr, nullptr),
                CL_SUCCESS);
      Result.resize(Result.size() + Data.size());
      clEnqueueReadBuffer(Queue, To, CL_TRUE, 0, Size,
                          &*(Result.end() - std::ssize(Data)), 0, nullptr,
                          nullptr);
    }
    for (cl_mem Buffer : {Part, To, Other})
      clReleaseMemObject(Buffer);
    clReleaseCommandQueue(Queue);
    return Result;
  };
  HasLaunched = true;
  const Halves Wanted = ResultOf(kernel(buildScalar(Source)));
  cl_kernel Twin = kernel(buildWithTwins(Source));
  EXPECT_TRUE(areSame(listenTo([&] { return ResultOf(Twin); }), Wanted));
  EXPECT_TRUE(contains(Said, " lanes"));
}

TEST_F(TwinTest, TouchesNoPageThatTheKernelDoesNot) {
  cl_kernel Kernel = kernel(buildWithTwins(R"(
kernel void k(global half *out, global const half *in, int count) {
  int i = get_global_id(0) - 5;
  half sum = i >= 0 && i < count ? in[i] : 0;
  if (i >= 0 && 3 * i < count)
    sum += in[3 * i];
  if (i >= 0 && i < count)
    sum += in[count - 1 - i];
  out[i + 5] = exp2(sum);
})"));
  // The input fills one page, between two that cannot be read.
  const size_t Page = sysconf(_SC_PAGESIZE), Count = Page / sizeof(cl_ushort);
  auto *Pages = static_cast<cl_ushort *>(
      mmap(nullptr, 3 * Page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  ASSERT_EQ(mprotect(Pages + Count, Page, PROT_READ | PROT_WRITE), 0);
  std::fill_n(Pages + Count, Count, One);
  cl_mem In = clCreateBuffer(Context, CL_MEM_USE_HOST_PTR, Page, Pages + Count,
                             nullptr);
  set(Kernel, 1, In);
  set(Kernel, 2, int(Count));

  Halves Wanted = ones(Count + 64);
  std::fill_n(Wanted.begin() + 5, Count, Four);
  std::fill_n(Wanted.begin() + 5, (Count + 2) / 3, Eight);
  EXPECT_TRUE(
      areSame(launch(Kernel, ones(Count + 64), {{Count + 64}}), Wanted));
  EXPECT_TRUE(wasVectorized());
  clReleaseMemObject(In);
}

TEST_F(TwinTest, ReadsImagesLaneByLane) {
  cl_kernel Kernel = kernel(buildWithTwins(R"(
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE;
kernel void k(global half *p, read_only image2d_t image, sampler_t other) {
  int2 at = (int2)(get_global_id(0), 0);
  half x = read_imageh(image, nearest, at).x * read_imageh(image, other, at).y;
  for (int i = 0; i < 100; ++i)
    x = x * 2 - x;
  p[at.x] = x * get_image_height(image);
})"));
  // Each pixel has its own column in the first channel, and 2 in the second.
  std::vector<cl_float4> Pixels(64);
  Halves Wanted(64, 0);
  for (const int Column : {1, 2, 4, 8, 16, 32}) {
    Pixels[Column] = {{float(Column), 2}};
    Wanted[Column] = Two + (std::countr_zero(unsigned(Column)) << 10);
  }
  const cl_image_format Format = {CL_RGBA, CL_FLOAT};
  cl_image_desc Shape = {};
  Shape.image_type = CL_MEM_OBJECT_IMAGE2D;
  Shape.image_width = Pixels.size();
  Shape.image_height = 1;
  cl_mem Image = clCreateImage(Context, CL_MEM_COPY_HOST_PTR, &Format, &Shape,
                               Pixels.data(), nullptr);
  const cl_sampler_properties Unscaled[] = {CL_SAMPLER_NORMALIZED_COORDS,
                                            CL_FALSE, 0};
  cl_sampler Sampler =
      clCreateSamplerWithProperties(Context, Unscaled, nullptr);
  set(Kernel, 1, Image);
  set(Kernel, 2, Sampler);
  EXPECT_EQ(launch(Kernel, ones(64), {{64}}), Wanted);
  EXPECT_TRUE(wasVectorized());
  clReleaseSampler(Sampler);
  clReleaseMemObject(Image);
}

TEST_F(TwinTest, TakesSharedVirtualMemoryAndLocalArguments) {
  cl_kernel Kernel = kernel(buildWithTwins(R"(
kernel void k(global half *p, global const half *by, local half *shared) {
  int i = get_global_id(0), id = get_local_id(0);
  shared[id] = by[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  p[i] *= shared[127 - id];
})"));
  auto *By = static_cast<cl_ushort *>(clSVMAlloc(
      Context, CL_MEM_SVM_FINE_GRAIN_BUFFER, 256 * sizeof(cl_ushort), 0));
  ASSERT_TRUE(By);
  std::ranges::copy(ones(256, 128, Two), By);
  EXPECT_EQ(clSetKernelArgSVMPointer(Kernel, 1, By), CL_SUCCESS);
  EXPECT_EQ(clSetKernelArg(Kernel, 2, 128 * sizeof(cl_ushort), nullptr),
            CL_SUCCESS);
  EXPECT_EQ(launch(Kernel, ones(256), {{256}, {128}}), ones(256, 128, Two));
  EXPECT_TRUE(wasVectorized());
  clSVMFree(Context, By);
}

TEST_F(TwinTest, GivesEachWorkItemItsOwnStruct) {
  cl_kernel Kernel = kernel(buildWithTwins(R"(
typedef struct { half Values[4]; } Record;
kernel void k(global half *p, Record r) {
  int i = get_global_id(0);
  r.Values[i & 3] += p[i];
  p[i] = exp2((r.Values[0] + r.Values[1] + r.Values[2] + r.Values[3]) * 2 - 8);
})"));
  set(Kernel, 1, std::array{One, One, One, One});
  EXPECT_EQ(launch(Kernel, ones(64), {{64}}), ones(64, 64, Four));
  EXPECT_TRUE(wasVectorized());
}

TEST_F(TwinTest, SaysWhyAKernelHasNoLanes) {
  cl_kernel Kernel = kernel(buildWithTwins(R"(
kernel void k(global half *p) {
  volatile global int *lock = (volatile global int *)(p + 64);
  while (atomic_cmpxchg(lock, 0x3c003c00, 0) == 0)
    ;
  p[get_global_id(0)] *= 2;
  atomic_xchg(lock, 0x3c003c00);
})"));
  EXPECT_EQ(launch(Kernel, ones(66), {{64}}), ones(66, 64, Two));
  EXPECT_TRUE(contains(Said, "kernel k is not vectorized: a loop may wait"));
  if (IsNative) {
    EXPECT_TRUE(contains(Said, "<source>:5:"));
  }

  Kernel = kernel(buildWithTwins("kernel void k(global half *p) { "
                                 "p[get_global_id(0)] += get_group_id(0); }"));
  launch(Kernel, ones(64), {{64}});
  EXPECT_TRUE(
      contains(Said, "local size, which the launch leaves to the driver"));
}

TEST_F(TwinTest, RoundsAContractionOnce) {
  const std::string Source = R"(
kernel void k(global half *p) {
  int i = get_global_id(0);
  p[i] = p[i] * p[i] + p[64];
})";
  Halves Data(65, 0x3c01), Wanted(65, 0x0010);
  Data.back() = Wanted.back() = 0xbc02;
  EXPECT_EQ(launch(kernel(buildScalar(Source)), Data, {{64}}), Wanted);
  EXPECT_EQ(launch(kernel(buildWithTwins(Source)), Data, {{64}}), Wanted);
  EXPECT_TRUE(wasVectorized());
}

TEST_F(TwinTest, KeepsChainsInFloatOnlyIfAskedTo) {
  // In half, a sum of ones stops at 2048, and the square overflows. The ratio
  // stands outside the conditional, as PoCL 6.0 on LLVM 18 aborts on a branch
  // there, in float too.
  const std::string Source = R"(
half square(half x) { return x * x; }
kernel void k(global half *p, int count) {
  int i = get_global_id(0);
  half sum[2] = {0, 0};
  for (int n = 0; n < count; ++n)
    for (int j = 0; j < 2; ++j)
      sum[j] = mad(p[i], p[i], sum[j]);
  half ratio = square(sum[1]) / sum[0];
  p[i] = i & 1 ? sum[0] : ratio;
})";
  auto Expect = [&](const char *Options, cl_ushort Even, cl_ushort Odd) {
    for (cl_program Program :
         {buildScalar(Source, Options), buildWithTwins(Source, Options)}) {
      cl_kernel Kernel = kernel(Program);
      set(Kernel, 1, 4096);
      const Halves Got = launch(Kernel, ones(64), {{64}});
      EXPECT_EQ(Got[62], Even) << Options;
      EXPECT_EQ(Got[63], Odd) << Options;
    }
    EXPECT_TRUE(wasVectorized());
  };
  Expect("", 0x7c00, 0x6800);
  // With half arithmetic of its own, a processor gains nothing by it.
  if (!contains(queryString(clGetDeviceInfo, Device, CL_DEVICE_NAME), "rapids"))
    Expect("-cl-fast-relaxed-math", 0x6c00, 0x6c00);
  setVariable("HALF_BUILTINS_EXCESS_PRECISION", "1");
  Expect("", 0x6c00, 0x6c00);

  // A binary does not carry the setting into a run that lacks it.
  const std::vector<std::string> Stored = binaries(buildWithTwins(Source));
  setVariable("HALF_BUILTINS_EXCESS_PRECISION", "0");
  cl_program Loaded = load(Stored);
  ASSERT_EQ(listenTo([&] { return tryBuild(Loaded); }), CL_SUCCESS);
  cl_kernel Kernel = kernel(Loaded);
  set(Kernel, 1, 4096);
  for (const size_t Items : {1, 64})
    EXPECT_EQ(launch(Kernel, ones(64), {{Items}})[0], 0x7c00);
}

TEST_F(TwinTest, VectorizesItsOwnLoopIfThatMayBeReordered) {
  cl_kernel Kernel = kernel(buildWithTwins(R"(
kernel void k(global half *p, int columns) {
  float sum = 0;
  for (int i = 0; i < columns; ++i)
    sum += p[get_global_id(0) * columns + i];
  p[get_global_id(0) * columns] = sum / 256;
})",
                                           "-cl-fast-relaxed-math"));
  set(Kernel, 1, 1024);
  EXPECT_EQ(launch(Kernel, ones(1024), {{1}}), ones(1024, 1, Four));
  EXPECT_TRUE(contains(Said, "lanes in its own loops"));
}

} // namespace
