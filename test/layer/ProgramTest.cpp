//===- ProgramTest.cpp - Devices and programs follow the specification ----===//

#include "Fixture.h"

#include "layer/Archive.h"
#include "layer/Artifact.h"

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
            CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST | CL_FP_FMA);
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
  EXPECT_EQ(log(Program), "");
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
  for (const char *Extra :
       {"// half of the work\n", "#if 0\nhalf4 x;\n#endif\n",
        "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
        "#endif\n",
        "float f(global half *p) { return half_exp(vload_half(0, p)); }\n"})
    EXPECT_FALSE(isOurs(build(Extra + FloatKernel))) << Extra;
  setVariable("HALF_BUILTINS_CLANG", "/no/clang");
  EXPECT_EQ(run(build("// half\n" + FloatKernel), 49), 7);
}

TEST_F(LayerTest, KernelsSeeTheMacrosOfTheDevice) {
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
  EXPECT_TRUE(isOurs(build(Source + FloatKernel, "-DC=120")));
  EXPECT_TRUE(isOurs(build(Source + FloatKernel, "-DC=300 -cl-std=CL3.0")));
}

TEST_F(LayerTest, OptionsKeepTheResult) {
  for (const char *Options :
       {"-cl-opt-disable", "-cl-fast-relaxed-math -cl-mad-enable",
        "-cl-std=CL3.0 -g -Werror -cl-kernel-arg-info"})
    EXPECT_EQ(run(build(HalfKernel, Options)), KernelOutput) << Options;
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
  EXPECT_TRUE(Log.starts_with("<source>:3:28: error: use of undeclared"))
      << Log;

  std::string Warns = HalfKernel + "\n#warning careful\n";
  // The second build comes from the cache.
  for (int I = 0; I != 2; ++I)
    EXPECT_TRUE(contains(log(build(Warns)), "<source>:7:2: warning: careful"));
  EXPECT_EQ(log(build(Warns, "-w")), "");
  EXPECT_TRUE(contains(failureOf(Warns, "-Werror"), "error: careful"));
}

TEST_F(LayerTest, TheLogNamesWhatCannotBeSupplied) {
  EXPECT_TRUE(contains(
      failureOf(Pragma + "half absent(half);\n"
                         "kernel void k(global half *p) { *p = absent(*p); }"),
      "absent"));
}

TEST_F(LayerTest, BadCallsGetTheSpecifiedErrors) {
  cl_program Program = create(HalfKernel);
  EXPECT_EQ(clBuildProgram(Program, 1, nullptr, "", nullptr, nullptr),
            CL_INVALID_VALUE);
  EXPECT_EQ(clBuildProgram(Program, 0, nullptr, "", nullptr, &Device),
            CL_INVALID_VALUE);
  for (std::string Option : {"-fplugin=x.so", "-D", "-create-library"}) {
    EXPECT_EQ(tryBuild(Program, Option), CL_INVALID_BUILD_OPTIONS);
    EXPECT_TRUE(contains(log(Program), "invalid option " + Option));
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

TEST_F(LayerTest, OneProgramCanChangeHands) {
  cl_program Program = create("#ifdef HALF\n" + HalfKernel + "\n#else\n" +
                              FloatKernel + "\n#endif");
  ASSERT_EQ(tryBuild(Program, "-DHALF"), CL_SUCCESS);
  EXPECT_TRUE(isOurs(Program));
  ASSERT_EQ(tryBuild(Program), CL_SUCCESS);
  EXPECT_FALSE(isOurs(Program));
  ASSERT_EQ(tryBuild(Program, "-DHALF"), CL_SUCCESS);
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

const std::string Caller = Pragma + R"(
float scale(void);
half shift(half);
kernel void k(global half *p) { *p = shift(fabs(*p) * (half)scale()); })";
const std::string Shift = Pragma + "half shift(half x) { return x + 1; }";
const std::string Scale = "float scale(void) { return SCALE; }";

TEST_F(LayerTest, LinksHalfWithFloat) {
  cl_program Object = compile(Caller), Helper = compile(Shift);
  cl_program Plain = compile(Scale, "-DSCALE=3");
  EXPECT_EQ(buildInfo<cl_program_binary_type>(Object, CL_PROGRAM_BINARY_TYPE),
            CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
  cl_program Linked = link({Object, Helper, Plain}, "-cl-fast-relaxed-math");
  EXPECT_EQ(run(Linked, 0xbc00), 0x4400);
  EXPECT_EQ(queryString(clGetProgramInfo, Linked, CL_PROGRAM_SOURCE), "");
  EXPECT_EQ(tryBuild(Linked), CL_INVALID_OPERATION);

  cl_program Ours = link({Helper}, "-create-library -enable-link-options");
  EXPECT_EQ(buildInfo<cl_program_binary_type>(Ours, CL_PROGRAM_BINARY_TYPE),
            CL_PROGRAM_BINARY_TYPE_LIBRARY);
  cl_program Drivers = link({Plain}, "-create-library");
  EXPECT_EQ(run(link({Object, load(binaries(Ours)), Drivers}), 0xbc00), 0x4400);
}

TEST_F(LayerTest, LinkFailuresAreOrdinary) {
  cl_program Object = compile(Caller), Helper = compile(Shift);
  EXPECT_TRUE(contains(log(link({Object, Helper}, "", CL_LINK_PROGRAM_FAILURE)),
                       "scale"));
  EXPECT_TRUE(contains(log(link({Helper, Helper}, "", CL_LINK_PROGRAM_FAILURE)),
                       "multiply defined"));
  link({Helper}, "-enable-link-options", CL_INVALID_LINKER_OPTIONS);
  link({Helper, create(Scale)}, "", CL_INVALID_OPERATION);
  link({build(HalfKernel)}, "", CL_INVALID_OPERATION);
}

TEST_F(LayerTest, EmbeddedHeadersComeFirst) {
  writeScratch("lib/a.h", "#error the file on disk\n");
  cl_program Program = create("#include <lib/a.h>\n");
  cl_program Headers[] = {create("#include \"../../b.h\"\n"),
                          create(HalfKernel),
                          create("#error the second of that name\n")};
  const char *Names[] = {"lib/a.h", "../b.h", "lib/a.h"};
  ASSERT_EQ(clCompileProgram(Program, 0, nullptr,
                             ("-I" + Scratch.path()).c_str(), 3, Headers, Names,
                             nullptr, nullptr),
            CL_SUCCESS)
      << log(Program);
  EXPECT_EQ(run(link({Program})), KernelOutput);
}

TEST_F(LayerTest, BinariesLoadWithoutACompiler) {
  std::vector<std::string> Object = binaries(compile(HalfKernel));
  cl_program FromObject = load(Object);
  ASSERT_EQ(tryBuild(FromObject), CL_SUCCESS);
  EXPECT_EQ(run(FromObject), KernelOutput);

  std::vector<std::string> Saved = binaries(build(HalfKernel));
  setVariable("HALF_BUILTINS_CLANG", "/no/clang");
  cl_program Loaded = load(Saved);
  EXPECT_EQ(buildInfo<cl_build_status>(Loaded, CL_PROGRAM_BUILD_STATUS),
            CL_BUILD_NONE);
  EXPECT_EQ(tryBuild(Loaded, "-bad"), CL_INVALID_BUILD_OPTIONS);
  ASSERT_EQ(tryBuild(Loaded), CL_SUCCESS);
  EXPECT_EQ(run(Loaded), KernelOutput);
  EXPECT_EQ(binaries(Loaded), Saved);
  EXPECT_EQ(
      queryString(clGetKernelArgInfo, kernel(Loaded), 0, CL_KERNEL_ARG_NAME),
      "p");

  load({Saved[0].substr(0, Saved[0].size() - 1)}, CL_INVALID_BINARY);
  std::string Identity;
  layer::Artifact Executable;
  ASSERT_TRUE(layer::unseal(Saved[0], Identity, Executable));
  load({layer::seal(std::string("another device"), Executable)},
       CL_INVALID_BINARY);
  Saved[0][Saved[0].size() / 2] ^= 1;
  load(Saved, CL_INVALID_BINARY);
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

TEST_F(LayerTest, ADeviceWithItsOwnHalfIsLeftAlone) {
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
  // The layer decides once for each device, so no other test uses this one.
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
