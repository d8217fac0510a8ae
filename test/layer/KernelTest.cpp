//===- KernelTest.cpp - Kernels follow the specification ------------------===//

#include "Fixture.h"

namespace hb {
namespace {

using Shorts = std::vector<cl_ushort>;

TEST_F(LayerTest, HalfArgumentsByValue) {
  cl_kernel Kernel = kernel(build(Pragma + R"(
typedef struct { char Tag; half Value; } Tagged;
kernel void k(global half *p, half a, half2 b, half3 c, char d, half4 e, half8 f,
              half16 g, Tagged h) {
  vstore8((half8)(a, b.s1, c.s2, d, e.s3, f.s7, g.sf, h.Value), 0, p);
})"));
  cl_ushort Halves[16];
  for (int I = 0; I != 16; ++I)
    Halves[I] = 0x3c01 + I;
  cl_uint Index = 1;
  for (size_t Size : {2, 4, 8, 1, 8, 16, 32, 4})
    EXPECT_EQ(clSetKernelArg(Kernel, Index++, Size, Halves), CL_SUCCESS)
        << Size;
  EXPECT_EQ(
      run(Kernel, Shorts(8), {}),
      (Shorts{0x3c01, 0x3c02, 0x3c03, 0x3c00, 0x3c04, 0x3c08, 0x3c10, 0x3c02}));
  EXPECT_EQ(clSetKernelArg(Kernel, 1, sizeof(float), Halves),
            CL_INVALID_ARG_SIZE);
}

/// Releases of LLVM have different records for such addresses.
TEST_F(LayerTest, ConstantAddresses) {
  cl_kernel Kernel = kernel(build(Pragma + R"(
constant half Table[] = {1, 2, 3, 4};
constant half *constant Places[] = {Table + 1, Table + 3};
kernel void k(global half *p) {
  local half Shared[4];
  Shared[2] = *Places[as_short(p[0])];
  barrier(CLK_LOCAL_MEM_FENCE);
  p[0] = Shared[2];
  p[1] = *(as_short(p[1]) ? Table + 2 : Table + 1);
})"));
  EXPECT_EQ(run(Kernel, {1, 1}, {}), (Shorts{0x4400, 0x4200}));
}

TEST_F(LayerTest, TheCompilersOwnOperationsOnHalf) {
  if (isNVIDIA())
    GTEST_SKIP() << "its front end has no builtins on half";
  cl_kernel Kernel = kernel(build(Pragma + R"(
kernel void k(global half *p) {
  half a = p[0], b = p[1];
  vstore4((half4)(a * b + a, __builtin_floorf16(a), __builtin_copysignf16(a, b),
                  __builtin_fmaxf16(a, b)), 0, p);
})"));
  // 1.5 and -2 give -1.5, 1, -1.5 and 1.5.
  EXPECT_EQ(run(Kernel, {0x3e00, 0xc000, 0, 0}, {}),
            (Shorts{0xbe00, 0x3c00, 0xbe00, 0x3e00}));
}

TEST_F(LayerTest, OperatorsHaveOneResultAtEveryLevel) {
  for (const char *Options : {"", "-cl-opt-disable"}) {
    cl_kernel Kernel = kernel(build(Pragma + R"(
half separate(half a, half b, half c) {
#pragma OPENCL FP_CONTRACT OFF
  return a * b + c;
}
kernel void k(global half *p) {
  half a = 300, b = 300, c = -60000;
  vstore4((half4)(a * b + c, p[0] * p[0] + p[1], separate(a, b, c),
                  separate(p[0], p[0], p[1])), 0, p);
  p[4] = -p[4];
  p[5] = -as_half((ushort)0x7d00);
  vstore2(-vload2(3, p), 3, p);
})",
                                    Options));
    // 30000 where it is contracted, and otherwise infinity.
    Shorts Wanted = {0x7753, 0x7753, 0x7c00, 0x7c00,
                     0xfd00, 0xfd00, 0xfd00, 0x7d01};
    // NVIDIA's front end negates by subtracting, which gives its one NaN.
    if (isNVIDIA())
      Wanted[4] = Wanted[6] = Wanted[7] = 0x7fff;
    EXPECT_EQ(
        run(Kernel, {0x5cb0, 0xfb53, 0, 0, 0x7d00, 0, 0x7d00, 0xfd01}, {}),
        Wanted)
        << Options;
  }
}

TEST_F(LayerTest, SubnormalConstantsAreNotFlushed) {
  cl_kernel Kernel = kernel(build(Pragma + R"(
kernel void k(global half *p) {
  half t = 0x1p-20h;
  p[0] = t + t;
  p[1] = t > 0;
  p[2] = (float)t * 0x1p20f;
})",
                                  "-cl-denorms-are-zero"));
  EXPECT_EQ(run(Kernel, {0, 0, 0}, {}), (Shorts{0x0020, 0x3c00, 0x3c00}));
}

TEST_F(LayerTest, VectorsLoadThroughRestrictedPointers) {
  cl_kernel Kernel = kernel(build(Pragma + R"(
kernel void k(global half8 *out) { *out += 1; }
kernel void copy(global half8 *out, global const half8 *restrict in) { *out = *in; })"));
  EXPECT_EQ(run(Kernel, Shorts(8), {}), Shorts(8, 0x3c00));
}

TEST_F(LayerTest, PrintfShowsHalfVectors) {
  cl_kernel Kernel = kernel(build(Pragma + R"(
kernel void k(global half *p) {
  printf("%v4hf|%4.1v2hf|%d|%v3hg|%.0v16hf|%.1f\n", (half4)(1, 2, 3, 4),
         (half2)(*p, -0.5h), 7, (half3)*p, (half16)*p, *p);
})"));
  testing::internal::CaptureStdout();
  run(Kernel, {0x4000}, {});
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "1.000000,2.000000,3.000000,4.000000| 2.0,-0.5|7|2,2,2|"
            "2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2|2.0\n");
}

TEST_F(LayerTest, NamesNeedNotBeASCII) {
  if (isNVIDIA())
    GTEST_SKIP() << "PTX has no such names";
  cl_kernel Kernel =
      kernel(build("kernel void caf\u00e9(global half *gr\u00f6\u00dfe) {}",
                   "-cl-kernel-arg-info"),
             "caf\u00e9");
  EXPECT_EQ(queryString(clGetKernelArgInfo, Kernel, 0, CL_KERNEL_ARG_NAME),
            "gr\u00f6\u00dfe");
}

TEST_F(LayerTest, WorkItemFunctions) {
  cl_kernel Kernel = kernel(build(Pragma + R"(
kernel void k(global ushort *p) {
  if (get_global_id(0) != 15 || get_global_id(1) != 24)
    return;
  *p++ = (half)get_work_dim();
  for (uint d = 0; d != 4; ++d, p += 8)
    vstore8((ushort8)(get_global_id(d), get_global_size(d), get_global_offset(d),
                      get_local_id(d), get_local_size(d), get_group_id(d),
                      get_num_groups(d), 0), 0, p);
})"));
  Shorts Got = run(Kernel, Shorts(33),
                   {.Global = {8, 6}, .Local = {4, 2}, .Offset = {10, 20}});
  EXPECT_EQ(Shorts(Got.begin(), Got.begin() + 25),
            (Shorts{2,                        //
                    15, 8, 10, 1, 4, 1, 2, 0, //
                    24, 6, 20, 0, 2, 2, 3, 0, //
                    0,  1, 0,  0, 1, 0, 1, 0}));
}

TEST_F(LayerTest, RangesBeyondOneGridOfAGPU) {
  cl_kernel Kernel = kernel(build(Pragma + R"(
kernel void k(global half *p) {
  if (get_global_id(1) == 140004)
    vstore4((half4)(get_group_id(1) == 69999, get_num_groups(1) == 70000,
                    get_global_offset(1) == 5, get_global_size(1) == 140000),
            0, p);
})"));
  EXPECT_EQ(run(Kernel, Shorts(4),
                {.Global = {1, 140000}, .Local = {1, 2}, .Offset = {0, 5}}),
            Shorts(4, 0x3c00));
}

TEST_F(LayerTest, TheRestOfOpenCLCStillWorks) {
  cl_kernel Kernel = kernel(build(Pragma + R"(
constant half Weights[4] = {1, 2, 3, 4};
kernel void k(global half *p, local half *Staged, constant float *Unused) {
  local int Count;
  size_t i = get_local_id(0);
  if (i == 0)
    Count = 0;
  event_t Copy = async_work_group_copy(Staged, p, 4, 0);
  wait_group_events(1, &Copy);
  barrier(CLK_LOCAL_MEM_FENCE);
  i % 2 ? atomic_inc(&Count) : atom_add(&Count, 1);
  mem_fence(CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  p[i] = pow((float)Staged[3 - i], 2.0f) * Weights[i] + clamp(Count, 0, 9);
})"));
  ASSERT_EQ(clSetKernelArg(Kernel, 1, 8, nullptr), CL_SUCCESS);
  ASSERT_EQ(clSetKernelArg(Kernel, 2, sizeof(cl_mem), nullptr), CL_SUCCESS);
  // 1, 2, 3, 4 become 20, 22, 16, 8.
  EXPECT_EQ(run(Kernel, {0x3c00, 0x4000, 0x4200, 0x4400},
                {.Global = {4}, .Local = {4}}),
            (Shorts{0x4d00, 0x4d80, 0x4c00, 0x4800}));
}

TEST_F(LayerTest, ImagesAreReadAsHalves) {
  std::string Source = Pragma + R"(
kernel void k(global half *p, read_only image2d_t Image) {
  const sampler_t Nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  vstore4(read_imageh(Image, Nearest, (int2)0), 0, p);
})";
  cl_float Pixel[] = {1, 2, 3, 4};
  cl_image_format Format = {CL_RGBA, CL_FLOAT};
  cl_image_desc Shape = {};
  Shape.image_type = CL_MEM_OBJECT_IMAGE2D;
  Shape.image_width = Shape.image_height = 1;
  cl_mem Image = clCreateImage(Context, CL_MEM_COPY_HOST_PTR, &Format, &Shape,
                               Pixel, nullptr);
  cl_kernel Kernel = kernel(build(Source));
  ASSERT_EQ(clSetKernelArg(Kernel, 1, sizeof(cl_mem),
                           static_cast<const void *>(&Image)),
            CL_SUCCESS);
  EXPECT_EQ(run(Kernel, Shorts(4), {}),
            (Shorts{0x3c00, 0x4000, 0x4200, 0x4400}));
  clReleaseMemObject(Image);
}

TEST_F(LayerTest, KernelAndArgumentInfo) {
  cl_kernel Kernel = kernel(build(Pragma + R"(
__attribute__((reqd_work_group_size(2, 1, 1), vec_type_hint(half4)))
kernel void k(global const half *restrict In, half4 Scale,
              local volatile uint *Tally, constant half2 *Table) {
  *Tally = *In / Scale.x;
})",
                                  "-cl-kernel-arg-info"));
  EXPECT_EQ(queryValue<cl_uint>(clGetKernelInfo, Kernel, CL_KERNEL_NUM_ARGS),
            4U);
  EXPECT_EQ(queryString(clGetKernelInfo, Kernel, CL_KERNEL_ATTRIBUTES),
            isPoclFrontEnd()
                ? "__attribute__((reqd_work_group_size(2, 1, 1 ))) "
                  "__attribute__ ((vec_type_hint (half4)))"
            : isNVIDIA() ? "vec_type_hint(half4) reqd_work_group_size(2,1,1)"
                         : "reqd_work_group_size(2,1,1) vec_type_hint(half4)");
  size_t Required[3] = {};
  clGetKernelWorkGroupInfo(Kernel, Device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                           sizeof Required, Required, nullptr);
  EXPECT_EQ(std::vector(Required, Required + 3),
            (std::vector<size_t>{2, 1, 1}));

  auto Describe = [&](cl_uint I) {
    auto Ask = clGetKernelArgInfo;
    EXPECT_EQ(
        queryValue<cl_uint>(Ask, Kernel, I, CL_KERNEL_ARG_ACCESS_QUALIFIER),
        CL_KERNEL_ARG_ACCESS_NONE);
    return std::tuple(
        queryString(Ask, Kernel, I, CL_KERNEL_ARG_TYPE_NAME) + " " +
            queryString(Ask, Kernel, I, CL_KERNEL_ARG_NAME),
        queryValue<int>(Ask, Kernel, I, CL_KERNEL_ARG_ADDRESS_QUALIFIER),
        queryValue<int>(Ask, Kernel, I, CL_KERNEL_ARG_TYPE_QUALIFIER));
  };
  using Row = std::tuple<std::string, int, int>;
  EXPECT_EQ(Describe(0),
            Row("half* In", CL_KERNEL_ARG_ADDRESS_GLOBAL,
                CL_KERNEL_ARG_TYPE_CONST | CL_KERNEL_ARG_TYPE_RESTRICT));
  EXPECT_EQ(Describe(1), Row("half4 Scale", CL_KERNEL_ARG_ADDRESS_PRIVATE, 0));
  EXPECT_EQ(Describe(2), Row("uint* Tally", CL_KERNEL_ARG_ADDRESS_LOCAL,
                             CL_KERNEL_ARG_TYPE_VOLATILE));
  EXPECT_EQ(Describe(3), Row("half2* Table", CL_KERNEL_ARG_ADDRESS_CONSTANT,
                             CL_KERNEL_ARG_TYPE_CONST));
  EXPECT_EQ(
      clGetKernelArgInfo(Kernel, 4, CL_KERNEL_ARG_NAME, 0, nullptr, nullptr),
      isNVIDIA() ? CL_INVALID_VALUE : CL_INVALID_ARG_INDEX);
}

TEST_F(LayerTest, ARequiredGroupSizeIsEnforced) {
  cl_kernel Kernel = kernel(build(Pragma + R"(
__attribute__((reqd_work_group_size(2, 1, 1)))
kernel void k(global half *p) { *p = get_local_size(0); })"));
  EXPECT_EQ(run(Kernel, {0}, {.Global = {4}, .Local = {2}}), Shorts{0x4000});
  run(Kernel, {0},
      {.Global = {4}, .Local = {4}, .Expected = CL_INVALID_WORK_GROUP_SIZE});
}

TEST_F(LayerTest, KernelsKeepTheirProgramAlive) {
  std::string Source = HalfKernel + "\nkernel void other() {}";
  const char *Text = Source.c_str();
  cl_program Program =
      clCreateProgramWithSource(Context, 1, &Text, nullptr, nullptr);
  ASSERT_EQ(tryBuild(Program), CL_SUCCESS);
  auto References = [&] {
    return queryValue<cl_uint>(clGetProgramInfo, Program,
                               CL_PROGRAM_REFERENCE_COUNT);
  };
  EXPECT_EQ(References(), 1U);

  cl_kernel Kernels[3] = {};
  cl_uint Count = 0;
  EXPECT_EQ(clCreateKernelsInProgram(Program, 1, Kernels, nullptr),
            CL_INVALID_VALUE);
  ASSERT_EQ(clCreateKernelsInProgram(Program, 2, Kernels, &Count), CL_SUCCESS);
  ASSERT_EQ(Count, 2U);
  Kernels[2] = clCloneKernel(Kernels[0], nullptr);
  clRetainKernel(Kernels[2]);
  clReleaseKernel(Kernels[2]);
  clReleaseProgram(Program);

  cl_uint Left = 3;
  for (cl_kernel Kernel : Kernels) {
    EXPECT_EQ(
        queryValue<cl_program>(clGetKernelInfo, Kernel, CL_KERNEL_PROGRAM),
        Program);
    EXPECT_EQ(
        queryValue<size_t>(clGetProgramInfo, Program, CL_PROGRAM_NUM_KERNELS),
        2U);
    EXPECT_EQ(References(), Left--);
    EXPECT_EQ(clReleaseKernel(Kernel), CL_SUCCESS);
  }
}

} // namespace
} // namespace hb
