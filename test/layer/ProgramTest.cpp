//===- ProgramTest.cpp - Devices and programs follow the specification ----===//

#include "Fixture.h"

#include "support/Installation.h"

#include <thread>

namespace hb {
namespace {

TEST_F(LayerTest, DeviceQueriesShowTheExtension) {
  std::string List = queryString(clGetDeviceInfo, Device, CL_DEVICE_EXTENSIONS);
  EXPECT_TRUE(List.ends_with(" cl_khr_fp16")) << List;
  EXPECT_TRUE(contains(List, "cl_khr_fp64"));
  auto Versioned = queryArray<cl_name_version>(
      clGetDeviceInfo, Device, CL_DEVICE_EXTENSIONS_WITH_VERSION);
  ASSERT_GT(Versioned.size(), 1U);
  EXPECT_STREQ(Versioned.back().name, "cl_khr_fp16");
  EXPECT_EQ(queryValue<cl_device_fp_config>(clGetDeviceInfo, Device,
                                            CL_DEVICE_HALF_FP_CONFIG),
            CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST |
                (isNVIDIA() ? CL_FP_FMA : 0));
  for (cl_device_info Width : {CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF,
                               CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF})
    EXPECT_GE(queryValue<cl_uint>(clGetDeviceInfo, Device, Width), 2U);
  EXPECT_EQ(clGetDeviceInfo(Device, CL_DEVICE_EXTENSIONS, List.size(),
                            List.data(), nullptr),
            CL_INVALID_VALUE);
}

TEST_F(LayerTest, BuildsAndDescribesAHalfProgram) {
  cl_program Program = build(HalfKernel, "-D A=1 -w");
  EXPECT_EQ(run(Program), KernelOutput);
  // NVIDIA's front end has a word on every kernel.
  EXPECT_TRUE(isNVIDIA() || log(Program).empty()) << log(Program);
  EXPECT_EQ(queryString(clGetProgramBuildInfo, Program, Device,
                        CL_PROGRAM_BUILD_OPTIONS),
            "-D A=1 -w");
  EXPECT_EQ(buildInfo<cl_program_binary_type>(Program, CL_PROGRAM_BINARY_TYPE),
            CL_PROGRAM_BINARY_TYPE_EXECUTABLE);
  EXPECT_EQ(queryString(clGetProgramInfo, Program, CL_PROGRAM_SOURCE),
            HalfKernel);
  EXPECT_EQ(queryString(clGetProgramInfo, Program, CL_PROGRAM_KERNEL_NAMES),
            "k");
  EXPECT_EQ(
      queryValue<size_t>(clGetProgramInfo, Program, CL_PROGRAM_NUM_KERNELS),
      1U);
  EXPECT_EQ(
      queryValue<cl_context>(clGetProgramInfo, Program, CL_PROGRAM_CONTEXT),
      Context);
}

TEST_F(LayerTest, ProgramsWithoutHalfPassThrough) {
  if (isNVIDIA())
    GTEST_SKIP()
        << "it has its own ways, which the differential suite compares";
  for (const char *Extra :
       {"// half of the work\n", "typedef ushort4 half4;\n",
        "void f(void) { printf(\"half day: 12h\"); }\n",
        "float f(global half *p) { return half_exp(vload_half(0, p)); }\n"})
    EXPECT_FALSE(isOurs(build(Extra + FloatKernel))) << Extra;
  // clang's language is not the driver's, so that adapter looks closer.
  for (const char *Extra :
       {"#if 0\nhalf4 x;\n#endif\n",
        "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
        "#endif\n"})
    EXPECT_EQ(isOurs(build(Extra + FloatKernel)), IsNative) << Extra;
  build("#ifndef cl_khr_fp16\n#define half4 float4\n#endif\n"
        "kernel void k(global half4 *p) { *p += 1; }");
  setVariable("HALF_BUILTINS_CLANG", "/no/clang");
  EXPECT_EQ(run(build("// half\n" + FloatKernel), 49), 7);
}

TEST_F(LayerTest, HalfNeedsNeitherThePragmaNorItsName) {
  EXPECT_EQ(
      run(build("kernel void k(global half *p) { *p = exp(*p); }"), 0x25cf),
      0x3c17);
  EXPECT_EQ(run(build("kernel void k(global half *p) {"
                      "  *p = -(half)vload_half(0, p); }"),
                0x3c00),
            0xbc00);
  EXPECT_EQ(run(build(Pragma + "kernel void k(global ushort *p) {"
                               "  *p = isnan(nan((ushort)1)); }")),
            1);
}

TEST_F(LayerTest, ABuildNeedsNoTemporaryFolder) {
  setVariable("TMPDIR", "/proc/a \"b");
  EXPECT_EQ(run(build(HalfKernel)), KernelOutput);
}

TEST_F(LayerTest, KernelsSeeTheMacrosOfTheDevice) {
  if (isNVIDIA())
    GTEST_SKIP()
        << "it has its own ways, which the differential suite compares";
  std::string Source = "#ifndef cl_khr_fp16\n#error no half\n#endif\n";
  std::string List = queryString(clGetDeviceInfo, Device, CL_DEVICE_EXTENSIONS);
  for (std::string Name :
       {"cl_khr_fp64", "cl_khr_3d_image_writes", "cl_khr_subgroup_rotate",
        "cl_khr_mipmap_image", "cl_khr_command_buffer", "cl_amd_media_ops",
        "cl_nv_pragma_unroll"})
    Source += (contains(List, Name + " ") ? "#ifndef " : "#ifdef ") + Name +
              "\n#error " + Name + "\n#endif\n";
  Source += "#if __OPENCL_VERSION__ != 300 || !__ENDIAN_LITTLE__ || "
            "!__IMAGE_SUPPORT__ || __OPENCL_C_VERSION__ != C\n#error\n#endif\n";
  EXPECT_TRUE(isOurs(build(Source + FloatKernel, "-DC=120 -cl-std=CL1.2")));
  EXPECT_TRUE(isOurs(build(Source + FloatKernel, "-DC=300 -cl-std=CL3.0")));
}

TEST_F(LayerTest, OptionsKeepTheResult) {
  for (const char *Options :
       {"-cl-opt-disable", "-cl-fast-relaxed-math -cl-mad-enable",
        "-cl-std=CL3.0 -g -Werror -cl-kernel-arg-info"})
    EXPECT_EQ(run(build(HalfKernel, Options)), KernelOutput) << Options;
}

TEST_F(LayerTest, ClangStepsInForLanguagesThatTheDriverLacks) {
  if (isNVIDIA() && errorToBool(findTool("clang").takeError()))
    GTEST_SKIP() << "there is no clang";
  EXPECT_EQ(
      run(build(Pragma + "template <typename T> T twice(T x) { return x + x; }"
                         "kernel void k(global half *p) { *p = twice(*p); }",
                "-cl-std=CLC++"),
          0x3c00),
      0x4000);
}

TEST_F(LayerTest, SourcesAsPeopleSaveThem) {
  writeScratch("my h\u00e9aders/n.h", "\xef\xbb\xbf#define N 2\r\n");
  cl_program Program =
      build("\xef\xbb\xbf#pragma OPENCL EXTENSION cl_khr_fp16 : enable\r\n"
            "#include \"n.h\"\r\n// caf\xe9\r\n"
            "inline half twice(half x) { return x * \\\r\n N; }\r\n"
            "kernel void k(global half *p) { *p = twice(*p) * (SUM); }",
            "-DSUM=\"1 + 1\" -I \"" + Scratch.path("my h\u00e9aders") + "\"");
  EXPECT_EQ(run(Program, 0x3c00), 0x4400);
}

TEST_F(LayerTest, DiagnosticsHaveTheUsersLines) {
  std::string Log = failureOf(Pragma + "\nkernel void k() { half x = y; }");
  EXPECT_TRUE(
      contains(Log, isNVIDIA() ? "<kernel>:3:28: " : "<source>:3:28: "));
  EXPECT_TRUE(contains(Log, "use of undeclared identifier 'y'"));
  // It does not report the directive #warning.
  if (isNVIDIA())
    return;

  std::string Warns = HalfKernel + "\n#warning careful\nvoid other(void) {}";
  // The second build comes from the cache.
  for (int I = 0; I != 2; ++I)
    EXPECT_TRUE(contains(log(build(Warns)),
                         isPoclFrontEnd() ? "warning: <source>:7:2: careful"
                                          : "<source>:7:2: warning: careful"));
  EXPECT_EQ(log(build(Warns, "-w")), "");
  EXPECT_TRUE(contains(failureOf(Warns, "-Werror"), "careful"));
}

TEST_F(LayerTest, TheLogNamesWhatCannotBeSupplied) {
  EXPECT_TRUE(contains(
      failureOf(Pragma + "half absent(half);\n"
                         "kernel void k(global half *p) { *p = absent(*p); }"),
      "absent"));
}

TEST_F(LayerTest, BadCallsGetTheSpecifiedErrors) {
  if (isNVIDIA())
    GTEST_SKIP()
        << "it has its own ways, which the differential suite compares";
  cl_program Program = create(HalfKernel);
  EXPECT_EQ(clBuildProgram(Program, 1, nullptr, "", nullptr, nullptr),
            CL_INVALID_VALUE);
  EXPECT_EQ(clBuildProgram(Program, 0, nullptr, "", nullptr, &Device),
            CL_INVALID_VALUE);
  for (std::string Option : {"-fplugin=x.so", "-enable-link-options"}) {
    EXPECT_EQ(tryBuild(Program, Option), CL_INVALID_BUILD_OPTIONS);
    EXPECT_TRUE(contains(log(Program), Option));
  }
  // A driver's own front end has its own view of these.
  if (!IsNative) {
    for (const char *Option : {"-D", "-create-library", "-cl-std=CL9"})
      EXPECT_EQ(tryBuild(Program, Option), CL_INVALID_BUILD_OPTIONS);
  }
  EXPECT_EQ(clCompileProgram(Program, 0, nullptr, "-x", 0, nullptr, nullptr,
                             nullptr, nullptr),
            CL_INVALID_COMPILER_OPTIONS);
  cl_int Error = CL_SUCCESS;
  EXPECT_EQ(clCreateKernel(Program, "k", &Error), nullptr);
  EXPECT_EQ(Error, CL_INVALID_PROGRAM_EXECUTABLE);
  EXPECT_EQ(binaries(Program), std::vector<std::string>{""});

  ASSERT_EQ(tryBuild(Program), CL_SUCCESS);
  EXPECT_EQ(clCreateKernel(Program, "other", &Error), nullptr);
  EXPECT_EQ(Error, CL_INVALID_KERNEL_NAME);
  kernel(Program);
  EXPECT_EQ(tryBuild(Program), CL_INVALID_OPERATION);
}

TEST_F(LayerTest, HalfIsFoundHoweverItIsIncluded) {
  writeScratch("k.h", HalfKernel);
  for (const char *Line :
       {"#import <k.h>", "%:include <k.h>", "?\?=include <k.h>",
        "#inc\\ \nlude <k.h>", "// k\r#include <k.h>"})
    EXPECT_EQ(run(build(Line + std::string("\n"), "-w -I" + Scratch.path())),
              KernelOutput)
        << Line;
}

TEST_F(LayerTest, OneProgramCanChangeHands) {
  writeScratch("in-half/k.h", HalfKernel);
  writeScratch("in-float/k.h", FloatKernel);
  cl_program Program = create("#include <k.h>\n");
  ASSERT_EQ(tryBuild(Program, "-I" + Scratch.path("in-half")), CL_SUCCESS);
  EXPECT_TRUE(isOurs(Program));
  ASSERT_EQ(tryBuild(Program, "-I" + Scratch.path("in-float")), CL_SUCCESS);
  EXPECT_FALSE(isOurs(Program));
  ASSERT_EQ(tryBuild(Program, "-I" + Scratch.path("in-half")), CL_SUCCESS);
  EXPECT_EQ(run(Program), KernelOutput);
}

TEST_F(LayerTest, CallbacksSeeTheFinishedBuild) {
  struct Seen {
    cl_device_id Device;
    std::vector<std::pair<cl_program, cl_build_status>> Calls;
  } Record{Device, {}};
  auto Notify = [](cl_program Program, void *Data) {
    auto &Record = *static_cast<Seen *>(Data);
    Record.Calls.emplace_back(
        Program,
        queryValue<cl_build_status>(clGetProgramBuildInfo, Program,
                                    Record.Device, CL_PROGRAM_BUILD_STATUS));
  };
  cl_program Good = create(HalfKernel), Bad = create(HalfKernel + "}");
  cl_program Object = create(HalfKernel);
  clBuildProgram(Good, 1, &Device, nullptr, Notify, &Record);
  clBuildProgram(Bad, 0, nullptr, nullptr, Notify, &Record);
  clCompileProgram(Object, 0, nullptr, nullptr, 0, nullptr, nullptr, Notify,
                   &Record);
  cl_program Linked = own(clLinkProgram(Context, 0, nullptr, nullptr, 1,
                                        &Object, Notify, &Record, nullptr));
  EXPECT_EQ(Record.Calls, (decltype(Record.Calls){{Good, CL_BUILD_SUCCESS},
                                                  {Bad, CL_BUILD_ERROR},
                                                  {Object, CL_BUILD_SUCCESS},
                                                  {Linked, CL_BUILD_SUCCESS}}));
}

TEST_F(LayerTest, SeveralDevicesShareAProgram) {
  if (!useDevices(std::vector<size_t>{0, 1}))
    GTEST_SKIP() << "the platform has one device";
  cl_program Program = create(HalfKernel);
  ASSERT_EQ(clBuildProgram(Program, 1, &Devices[1], "", nullptr, nullptr),
            CL_SUCCESS);
  EXPECT_EQ(buildInfo<cl_build_status>(Program, CL_PROGRAM_BUILD_STATUS),
            CL_BUILD_NONE);
  EXPECT_EQ(
      clBuildProgram(Program, 1, &PlatformDevices[2], "", nullptr, nullptr),
      CL_INVALID_DEVICE);
  ASSERT_EQ(clBuildProgram(Program, 1, &Device, "", nullptr, nullptr),
            CL_SUCCESS);
  std::vector<std::string> Saved = binaries(Program);
  cl_program Loaded = load(Saved);
  ASSERT_EQ(tryBuild(Loaded), CL_SUCCESS);
  for (size_t Index : {0, 1}) {
    EXPECT_EQ(run(Program, KernelInput, Index), KernelOutput);
    EXPECT_EQ(run(Loaded, KernelInput, Index), KernelOutput);
  }
}

TEST_F(LayerTest, SubDevicesAreServed) {
  cl_device_partition_property Equally[] = {CL_DEVICE_PARTITION_EQUALLY, 1, 0};
  std::vector<cl_device_id> Parts(1024);
  cl_uint Count = 0;
  if (clCreateSubDevices(Device, Equally, Parts.size(), Parts.data(), &Count) !=
      CL_SUCCESS)
    GTEST_SKIP() << "the device cannot be partitioned";
  useDevices(std::vector<cl_device_id>{Parts.front()});
  EXPECT_TRUE(
      contains(queryString(clGetDeviceInfo, Device, CL_DEVICE_EXTENSIONS),
               "cl_khr_fp16"));
  cl_program Program = create(HalfKernel);
  ASSERT_EQ(clBuildProgram(Program, 1, &Device, "", nullptr, nullptr),
            CL_SUCCESS);
  EXPECT_EQ(run(Program), KernelOutput);
}

// The stand-in devices' compiler defines no cl_khr_fp16, which tells it from
// ours.
const std::string WhoCompiled = R"(kernel void k(global ushort *p) {
#ifdef cl_khr_fp16
  *p = 1;
#else
  *p = 2;
#endif
})";

// The layer decides once for each device, so these tests each have their own.
TEST_F(LayerTest, ADeviceWithItsOwnHalfIsServed) {
  if (!useDevices(std::vector<size_t>{4}))
    GTEST_SKIP() << "the platform has one device";
  EXPECT_EQ(run(build(WhoCompiled)), 1);
  EXPECT_EQ(run(build(HalfKernel)), KernelOutput);
  // Its driver would take such a program even if it computed in half.
  EXPECT_TRUE(isOurs(
      build("kernel void k(global half *p) { vstore_half(1.0f, 0, p); }")));
}

TEST_F(LayerTest, ASettingLeavesADeviceItsOwnHalf) {
  setVariable("HALF_BUILTINS_KEEP_NATIVE", "1");
  if (!useDevices(std::vector<size_t>{0, 2}))
    GTEST_SKIP() << "the platform has one device";
  EXPECT_EQ(queryValue<cl_uint>(clGetDeviceInfo, Devices[1],
                                CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF),
            0U);
  cl_program Program = build(WhoCompiled);
  EXPECT_EQ(run(Program, 0, 0), 1);
  EXPECT_EQ(run(Program, 0, 1), 2);
}

TEST_F(LayerTest, ASettingForcesOurs) {
  setVariable("HALF_BUILTINS_KEEP_NATIVE", "1");
  setVariable("HALF_BUILTINS_FORCE", "1");
  if (!useDevices(std::vector<size_t>{3}))
    GTEST_SKIP() << "the platform has one device";
  EXPECT_EQ(run(build(WhoCompiled)), 1);
}

TEST_F(LayerTest, ThreadsBuildAtOnce) {
  cl_program Shared = build(HalfKernel);
  std::vector<cl_program> Own;
  for (const char *Variant : {"", "", "// a\n", "// b\n"})
    Own.push_back(create(Variant + HalfKernel + "\n"));
  {
    std::vector<std::jthread> Threads;
    Threads.reserve(Own.size());
    for (cl_program Program : Own)
      Threads.emplace_back([=, this] {
        EXPECT_EQ(tryBuild(Program), CL_SUCCESS);
        for (int I = 0; I != 200; ++I) {
          clRetainProgram(Shared);
          EXPECT_EQ(clReleaseKernel(clCreateKernel(Shared, "k", nullptr)),
                    CL_SUCCESS);
          clReleaseProgram(Shared);
        }
      });
  }
  EXPECT_EQ(
      queryValue<cl_uint>(clGetProgramInfo, Shared, CL_PROGRAM_REFERENCE_COUNT),
      1U);
  for (cl_program Program : Own)
    EXPECT_EQ(run(Program), KernelOutput);
}

} // namespace
} // namespace hb
