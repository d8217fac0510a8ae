//===- ILTest.cpp - Programs that come as SPIR-V --------------------------===//

#include "Fixture.h"

#include "compiler/Compiler.h"
#include "support/Installation.h"

#include <CL/cl_ext.h>

using namespace hb;

namespace {

class ILTest : public LayerTest {
protected:
  void SetUp() override {
    LayerTest::SetUp();
    if (const std::string Reason = toString(findTool("llvm-spirv").takeError());
        !Reason.empty())
      HB_LACKS("llvm-spirv", Reason);
  }

  /// SPIR-V that has not met the library.
  static std::string translate(const std::string &Text, Arguments Flags = {}) {
    const Compiler Plain{.For = llvm::cantFail(findTarget("spirv64")),
                         .Flags = std::move(Flags),
                         .WithLibrary = false};
    llvm::Expected<Compiled> Result =
        Plain.compile(Source::text(Text), OutputKind::SPIRV);
    if (Result)
      return Result->Bytes;
    ADD_FAILURE() << toString(Result.takeError());
    return "";
  }

  cl_program createIL(const std::string &Module, cl_int Expected = CL_SUCCESS) {
    cl_int Error = CL_SUCCESS;
    cl_program Program = own(
        clCreateProgramWithIL(Context, Module.data(), Module.size(), &Error));
    EXPECT_EQ(Error, Expected);
    return Program;
  }

  cl_program buildIL(const std::string &Text, Arguments Flags = {}) {
    cl_program Program = createIL(translate(Text, std::move(Flags)));
    EXPECT_EQ(tryBuild(Program), CL_SUCCESS) << log(Program);
    return Program;
  }

  cl_program compileIL(const std::string &Text) {
    cl_program Program = createIL(translate(Text));
    EXPECT_EQ(clCompileProgram(Program, 0, nullptr, "", 0, nullptr, nullptr,
                               nullptr, nullptr),
              CL_SUCCESS)
        << log(Program);
    return Program;
  }
};

TEST_F(ILTest, RunsAndReloads) {
  EXPECT_TRUE(
      contains(queryString(clGetDeviceInfo, Device, CL_DEVICE_IL_VERSION),
               "SPIR-V_1.2"));
  const std::string Module = translate(HalfKernel);
  cl_program Program = createIL(Module);
  EXPECT_EQ(buildInfo<cl_build_status>(Program, CL_PROGRAM_BUILD_STATUS),
            CL_BUILD_NONE);
  EXPECT_EQ(tryBuild(Program, "-bad"), CL_INVALID_BUILD_OPTIONS);
  ASSERT_EQ(tryBuild(Program), CL_SUCCESS) << log(Program);
  EXPECT_TRUE(isOurs(Program));
  EXPECT_EQ(run(Program), KernelOutput);
  const auto Given = queryArray<char>(clGetProgramInfo, Program, CL_PROGRAM_IL);
  EXPECT_EQ(std::string(Given.begin(), Given.end()), Module);
  EXPECT_EQ(queryString(clGetProgramInfo, Program, CL_PROGRAM_SOURCE), "");

  cl_program Again = load(binaries(Program));
  ASSERT_EQ(tryBuild(Again), CL_SUCCESS) << log(Again);
  EXPECT_EQ(run(Again), KernelOutput);
}

TEST_F(ILTest, HasTheKHRForm) {
  EXPECT_TRUE(
      contains(queryString(clGetDeviceInfo, Device, CL_DEVICE_EXTENSIONS),
               "cl_khr_il_program"));
  auto Create = reinterpret_cast<clCreateProgramWithILKHR_fn>(
      clGetExtensionFunctionAddressForPlatform(
          queryValue<cl_platform_id>(clGetDeviceInfo, Device,
                                     CL_DEVICE_PLATFORM),
          "clCreateProgramWithILKHR"));
  ASSERT_NE(Create, nullptr);
  const std::string Module = translate(HalfKernel);
  cl_program Program =
      own(Create(Context, Module.data(), Module.size(), nullptr));
  ASSERT_EQ(tryBuild(Program), CL_SUCCESS) << log(Program);
  EXPECT_EQ(run(Program), KernelOutput);
}

TEST_F(ILTest, TakesSpecializationConstants) {
  cl_program Program = createIL(translate(Pragma + R"(
#define CONSTANT(type) __attribute__((overloadable)) type __spirv_SpecConstant(int, type);
CONSTANT(bool) CONSTANT(half) CONSTANT(long)
kernel void k(global ushort *p) {
  half x = exp(__spirv_SpecConstant(1, 0.0h));
  *p = as_ushort(x) + (__spirv_SpecConstant(2, (bool)false) ? 1 : 0) +
       (__spirv_SpecConstant(3, 0L) >> 32);
})"));
  auto Set = [&](cl_uint ID, auto Value) {
    return clSetProgramSpecializationConstant(Program, ID, sizeof Value,
                                              &Value);
  };
  EXPECT_EQ(Set(4, 1), CL_INVALID_SPEC_ID);
  EXPECT_EQ(Set(1, 1.0F), CL_INVALID_VALUE);
  // The cache holds this, and must not answer for the next.
  ASSERT_EQ(tryBuild(Program), CL_SUCCESS) << log(Program);
  EXPECT_EQ(Set(1, cl_half(0x3c00)), CL_SUCCESS);
  EXPECT_EQ(Set(2, cl_uchar(1)), CL_SUCCESS);
  EXPECT_EQ(Set(3, cl_long(2) << 32), CL_SUCCESS);
  ASSERT_EQ(tryBuild(Program), CL_SUCCESS) << log(Program);
  EXPECT_EQ(run(Program), 0x4170 + 1 + 2);
}

TEST_F(ILTest, LinksWithOtherObjects) {
  cl_program Caller = compileIL(Pragma + R"(
uint one(void), two(void);
kernel void k(global ushort *p) { *p = as_ushort(exp((half)*p)) + one() + two(); })");
  EXPECT_EQ(run(link({Caller, compileIL("uint one(void) { return 1; }"),
                      compile("uint two(void) { return 2; }")}),
                1),
            0x4170 + 1 + 2);
}

TEST_F(ILTest, RunsModulesWithoutHalf) {
  EXPECT_EQ(run(buildIL(FloatKernel), 81), 9);
  // How a CPU passes these depends on its features. PoCL 5.0 and 6.0 get that
  // wrong in SPIR-V, so where the driver would take the module, it gains half.
  const std::string Half =
      isOurs(buildIL(FloatKernel))
          ? ""
          : Pragma + "kernel void h(global half *p) { *p *= *p; }";
  EXPECT_EQ(run(buildIL(Half + R"(
kernel void k(global ushort *p) {
  float16 f = fabs(cbrt((float16)*p));
  double8 d = sqrt(convert_double8(f.hi) * 2);
  long16 n = max(abs_diff((long16)*p, (long16)5), (ulong16)1) == 3;
  double16 e = fma((double16)(d, d), convert_double16(f), (double16)1);
  *p = rint(f.sf + 10 * d.s7 + 100 * e.sf) + 1000 * all(n);
})"),
                8),
            1522);
}

TEST_F(ILTest, IsVectorizedOnPoCL) {
  if (isNVIDIA())
    GTEST_SKIP() << "only kernels for a CPU are vectorized";
  setVariable("HALF_BUILTINS_VERBOSE", "1");
  cl_program Program = buildIL(Pragma + R"(
kernel void k(global half *p) { p[get_global_id(0)] = exp(p[get_global_id(0)]); })");
  testing::internal::CaptureStderr();
  EXPECT_EQ(
      run(kernel(Program), std::vector<cl_ushort>(128, 0x3c00), {{128}, {64}}),
      std::vector<cl_ushort>(128, 0x4170));
  EXPECT_TRUE(
      contains(testing::internal::GetCapturedStderr(), "kernel k has "));
}

// Work-groups run at the same time, and each needs its own copy.
TEST_F(ILTest, GivesEachKernelAndGroupItsLocalVariables) {
  cl_program Program = buildIL(Pragma + R"(
__attribute__((noinline)) half mirror(local half *row, half x) {
  row[get_local_id(0)] = x;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (volatile int wait = 0; wait != 2000; ++wait) {}
  return row[7 - get_local_id(0)];
}
kernel void inner(global half *p) {
  local half row[8];
  p[get_global_id(0)] = mirror(row, p[get_global_id(0)]);
}
kernel void k(global half *p) { inner(p); })");
  std::vector<cl_ushort> Given, Wanted;
  for (cl_ushort I = 0; I != 8192; ++I) {
    Given.push_back(I);
    Wanted.push_back(I ^ 7);
  }
  for (const char *Name : {"k", "inner"})
    EXPECT_EQ(run(kernel(Program, Name), Given, {{Given.size()}, {8}}), Wanted)
        << Name;
}

TEST_F(ILTest, RunsAnUnoptimizedModule) {
  const std::string Text = Pragma + R"(
half own(global half *p) { return p[get_global_id(0)]; }
kernel void k(global half *p) { p[get_global_id(0)] = exp(own(p)); })";
  for (const char *Options : {"", "-cl-opt-disable"}) {
    cl_program Program = createIL(translate(Text, {"-O0"}));
    ASSERT_EQ(tryBuild(Program, Options), CL_SUCCESS) << log(Program);
    EXPECT_EQ(run(kernel(Program), {0, 0x3c00}, {{2}, {2}}),
              (std::vector<cl_ushort>{0x3c00, 0x4170}))
        << Options;
  }
}

// SYCL's pointers are generic, and the builtins of PoCL 3 take none.
TEST_F(ILTest, PassesGenericPointersToBuiltins) {
  EXPECT_EQ(run(buildIL(Pragma + R"(
kernel void k(global ushort *p) {
  local atomic_int cell;
  int wanted = 5;
  half ones;
  float tens;
  atomic_init(&cell, *p);
  atomic_compare_exchange_strong(&cell, &wanted, 300);
  modf(*p * 0.5h, &ones);
  modf(*p * 1.5f, &tens);
  *p = atomic_load(&cell) + 10 * tens + ones;
})",
                        {"-cl-std=CL2.0"}),
                5),
            372);
}

/// Statements that call the driver's builtins, and add what they get to `r`.
struct DriverCalls {
  const char *Name, *Body;
};

class ILCalls : public ILTest,
                public testing::WithParamInterface<DriverCalls> {};

TEST_P(ILCalls, GiveWhatTheyGiveInSource) {
  const std::string Text = Pragma + R"(
kernel void k(global ushort *p) {
  int i = get_global_id(0), n = p[i];
  uint r = as_ushort(exp((half)i));)" +
                           GetParam().Body + R"(
  barrier(CLK_GLOBAL_MEM_FENCE);
  p[i] = r + (r >> 16);
})";
  std::vector<cl_ushort> Data(64);
  for (size_t I = 0; I != Data.size(); ++I)
    Data[I] = I * 37;
  EXPECT_EQ(run(kernel(buildIL(Text)), Data, {{8}, {8}}),
            run(kernel(build(Text)), Data, {{8}, {8}}));
}

const DriverCalls Calls[] = {{"ShortVectors", R"(
  r += add_sat((char)n, (char)-100) + abs((short)-n) + clz((uchar)n);
  r += as_ushort(rotate((uchar2)(n, i), (uchar2)3));
  r += sub_sat((char3)(n, i, 5), (char3)100).x + hadd((short3)n, (short3)i).z;
  r += as_uint(mul_hi((uchar4)n, (uchar4)(i, 9, 80, 200)));
  r += as_uint(hypot((float2)(n, i), (float2)3).y);
  r += convert_uchar2_sat((float2)(n, -i)).x + any((char2)(n, 1));)"},
                             {"WideVectors", R"(
  int16 e;
  float16 f = frexp((float16)n + (float16)((float8)1, (float8)900), &e);
  r += as_uint(f.sf) + e.s0 + e.sf;
  r += shuffle((long16)((long8)n, (long8)i), (ulong16)(n)).s3;
  r += length((double4)(n, i, 1, 2)) + cross((double3)(n, i, 1), (double3)2).z;
  r += convert_int16_sat(cbrt(convert_double16(e) * n)).se;
  r += vload16(1, p).s9 + rhadd((int8)n, e.hi).s7;)"},
                             {"AtomicsAndFences", R"(
  local int cells[3];
  if (i < 3)
    cells[i] = 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(cells, n);
  atom_max(cells + 1, n);
  atomic_cmpxchg(cells + 2, 1, 7);
  atomic_inc((global uint *)p + 20);
  mem_fence(CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);
  r += cells[0] + cells[1] + cells[2];)"},
                             {"Copies", R"(
  local ushort4 near[4];
  event_t e = async_work_group_copy(near, (global ushort4 *)p + 4, 4, 0);
  wait_group_events(1, &e);
  prefetch(p, 8);
  r += near[i % 4].y;)"}};

INSTANTIATE_TEST_SUITE_P(, ILCalls, testing::ValuesIn(Calls),
                         [](const auto &Info) { return Info.param.Name; });

TEST_F(ILTest, RefusesWhatIsMalformed) {
  const std::string Module = translate(HalfKernel);
  createIL("", CL_INVALID_VALUE);
  createIL(HalfKernel, CL_INVALID_VALUE);
  for (const size_t Size : {size_t(4), size_t(20), Module.size() / 8 * 4,
                            Module.size() - 4, Module.size() - 1})
    createIL(Module.substr(0, Size), CL_INVALID_VALUE);
}

TEST_F(ILTest, ReadsEitherByteOrder) {
  std::string Module = translate(HalfKernel);
  for (auto Word = Module.begin(); Word != Module.end(); Word += 4)
    std::reverse(Word, Word + 4);
  cl_program Program = createIL(Module);
  ASSERT_EQ(tryBuild(Program), CL_SUCCESS) << log(Program);
  EXPECT_EQ(run(Program), KernelOutput);
}

TEST_F(ILTest, ListsFloat16WhereTheDriverListsCapabilities) {
  constexpr cl_device_info Capabilities = 0x12BB;
  constexpr cl_uint Kernel = 6, Float16 = 9;
  const auto List = queryArray<cl_uint>(clGetDeviceInfo, Device, Capabilities);
  const long Wanted =
      bool(contains(queryString(clGetDeviceInfo, Device, CL_DEVICE_EXTENSIONS),
                    "cl_khr_spirv_queries"));
  EXPECT_EQ(llvm::count(List, Kernel), Wanted);
  EXPECT_EQ(llvm::count(List, Float16), Wanted);
}

TEST_F(LayerTest, ADeviceWithoutAnILRefusesTheCall) {
  // The layer decides once for each device, so no other test uses this one.
  setVariable("HALF_BUILTINS_CLANG", "/no/clang");
  if (!useDevices(std::vector<size_t>{5}))
    GTEST_SKIP() << "the platform has one device";
  const bool HasIL =
      !queryString(clGetDeviceInfo, Device, CL_DEVICE_IL_VERSION).empty();
  cl_int Error = CL_SUCCESS;
  EXPECT_EQ(clCreateProgramWithIL(Context, "none", 4, &Error), nullptr);
  EXPECT_EQ(Error, HasIL ? CL_INVALID_VALUE : CL_INVALID_OPERATION);
}

TEST_F(ILTest, LogsWhatItCannotRead) {
  auto LogWith = [&](const std::string &Old, const std::string &New) {
    std::string Module = translate(HalfKernel);
    Module.replace(Module.find(Old), Old.size(), New);
    cl_program Program = createIL(Module);
    EXPECT_EQ(tryBuild(Program), CL_BUILD_PROGRAM_FAILURE);
    return log(Program);
  };
  EXPECT_TRUE(contains(LogWith("OpenCL.std", "Absent.std"), "Absent.std"));
  // OpMemoryModel, with 32-bit addresses.
  EXPECT_TRUE(contains(LogWith({"\x0e\0\3\0\2", 5}, {"\x0e\0\3\0\1", 5}),
                       "64-bit addresses"));
  // OpReturn becomes an instruction that does not exist.
  EXPECT_TRUE(contains(LogWith({"\xfd\0\1\0", 4}, {"\xfd\x7f\1\0", 4}),
                       "cannot read this SPIR-V"));
}

} // namespace
