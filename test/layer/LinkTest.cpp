//===- LinkTest.cpp - Objects, libraries and binaries ---------------------===//

#include "Fixture.h"

#include "opencl/layer/Archive.h"
#include "opencl/layer/Binary.h"

#include <filesystem>
#include <regex>

namespace hb {
namespace {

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
  cl_program Linked =
      link({Object, Helper, Plain}, IsNative ? "" : "-cl-fast-relaxed-math");
  EXPECT_EQ(run(Linked, 0xbc00), 0x4400);
  EXPECT_EQ(queryString(clGetProgramInfo, Linked, CL_PROGRAM_SOURCE), "");
  EXPECT_EQ(tryBuild(Linked), CL_INVALID_OPERATION);

  cl_program Ours = link({Helper}, "-create-library -enable-link-options");
  EXPECT_EQ(buildInfo<cl_program_binary_type>(Ours, CL_PROGRAM_BINARY_TYPE),
            CL_PROGRAM_BINARY_TYPE_LIBRARY);
  cl_program Drivers = link({Plain}, "-create-library");
  EXPECT_EQ(run(link({Object, load(binaries(Ours)), Drivers}), 0xbc00), 0x4400);
}

TEST_F(LayerTest, LinksAnObjectThatPoclsCacheHasLost) {
  if (!isPoclFrontEnd())
    GTEST_SKIP() << "only PoCL's front end gives us objects from a cache";
  cl_program Plain = compile(Scale, "-DSCALE=3");
  // A binary names its folder. PoCL keeps one that it has given out, so that
  // comes from another program.
  const std::string Binary = binaries(compile(Scale, "-DSCALE=3")).front();
  std::smatch Folder;
  ASSERT_TRUE(std::regex_search(Binary, Folder, std::regex("[A-P]{2}/[A-P]+")));
  const char *Cache = std::getenv("POCL_CACHE_DIR");
  ASSERT_NE(Cache, nullptr);
  ASSERT_TRUE(std::filesystem::remove(std::filesystem::path(Cache) /
                                      Folder.str() / "program.bc"));
  EXPECT_EQ(run(link({compile(Caller), compile(Shift), Plain}), 0xbc00),
            0x4400);
}

TEST_F(LayerTest, LinkFailuresAreOrdinary) {
  cl_program Object = compile(Caller), Helper = compile(Shift);
  // PoCL returns no program from a link that fails, so its log needs a
  // callback.
  auto LogOf = [&](const std::vector<cl_program> &Inputs) {
    std::pair<cl_device_id, std::string> Seen{Device, ""};
    cl_int Error = CL_SUCCESS;
    cl_program Linked = own(clLinkProgram(
        Context, 0, nullptr, "", Inputs.size(), Inputs.data(),
        [](cl_program Program, void *Data) {
          auto &[Handle, Log] = *static_cast<decltype(Seen) *>(Data);
          Log = queryString(clGetProgramBuildInfo, Program, Handle,
                            CL_PROGRAM_BUILD_LOG);
        },
        &Seen, &Error));
    EXPECT_EQ(Error, CL_LINK_PROGRAM_FAILURE);
    EXPECT_EQ(Linked, nullptr);
    return Seen.second;
  };
  // NVIDIA's linker has no log, and one error for everything.
  EXPECT_TRUE(contains(LogOf({Object, Helper}), isNVIDIA() ? "-17" : "scale"));
  EXPECT_TRUE(contains(LogOf({Helper, Helper}),
                       isNVIDIA() ? "-17" : "multiply defined"));
  link({Helper}, "-enable-link-options",
       isNVIDIA() ? CL_LINK_PROGRAM_FAILURE : CL_INVALID_LINKER_OPTIONS);
  const cl_int Unlinkable =
      isNVIDIA() ? CL_LINK_PROGRAM_FAILURE : CL_INVALID_OPERATION;
  link({Helper, create(Scale)}, "", Unlinkable);
  link({build(HalfKernel)}, "", Unlinkable);
}

TEST_F(LayerTest, EmbeddedHeadersComeFirst) {
  if (isNVIDIA())
    GTEST_SKIP() << "its front end looks on disk first";
  writeScratch("lib/a.h", "#error the file on disk\n");
  // PoCL 7.1 takes the last header of a name, in programs without half too.
  cl_program Twins[] = {create("kernel void k() {}"), create("#error\n")};
  const char *TwinNames[] = {"twin.h", "twin.h"};
  const bool TakesLast =
      isPoclFrontEnd() &&
      clCompileProgram(create("#include <twin.h>\n"), 0, nullptr, "", 2, Twins,
                       TwinNames, nullptr, nullptr) != CL_SUCCESS;

  cl_program Program = create("#include <lib/a.h>\n");
  cl_program Headers[] = {create("#include \"../../b.h\"\n"),
                          create(HalfKernel),
                          create("#error the second of that name\n")};
  const char *Names[] = {"lib/a.h", "../b.h", "lib/a.h"};
  ASSERT_EQ(clCompileProgram(Program, 0, nullptr,
                             ("-I" + Scratch.path()).c_str(), TakesLast ? 2 : 3,
                             Headers, Names, nullptr, nullptr),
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
  // NVIDIA ignores the options of a binary, and keeps no names in it.
  EXPECT_EQ(tryBuild(Loaded, "-bad"),
            isNVIDIA() ? CL_SUCCESS : CL_INVALID_BUILD_OPTIONS);
  ASSERT_EQ(tryBuild(Loaded, "-cl-kernel-arg-info"), CL_SUCCESS);
  EXPECT_EQ(run(Loaded), KernelOutput);
  EXPECT_EQ(binaries(Loaded), Saved);
  EXPECT_EQ(
      queryString(clGetKernelArgInfo, kernel(Loaded), 0, CL_KERNEL_ARG_NAME),
      isNVIDIA() ? "" : "p");

  load({Saved[0].substr(0, Saved[0].size() - 1)}, CL_INVALID_BINARY);
  std::string Identity;
  Artifact Executable;
  ASSERT_TRUE(layer::unseal(Saved[0], Identity, Executable));
  load({layer::seal(std::string("another device"), Executable)},
       CL_INVALID_BINARY);
  Saved[0][Saved[0].size() / 2] ^= 1;
  load(Saved, CL_INVALID_BINARY);
}

TEST_F(LayerTest, InlineFunctionsSurviveWithoutOptimization) {
  if (isNVIDIA())
    GTEST_SKIP() << "they do not in its float programs";
  const std::string Source = Pragma + R"(
inline half twice(half x) { return x + x; }
kernel void k(global half *p) { *p = twice(*p); })";
  EXPECT_EQ(run(link({compile(Source, "-cl-opt-disable")}), 0x3c00), 0x4000);
  EXPECT_EQ(run(build(Source, "-cl-opt-disable"), 0x3c00), 0x4000);
}

/// Inputs/ has binaries of earlier versions of the format, for PoCL 3.1. Those
/// of version 2 were made with POCL_KERNELLIB_NAME=sse2, to run on any x86-64.
class OldFormatTest : public LayerTest {
protected:
  void SetUp() override {
    LayerTest::SetUp();
    if (!IsSkipped() && !queryString(clGetDeviceInfo, Device, CL_DRIVER_VERSION)
                             .starts_with("3.1"))
      GTEST_SKIP() << "the stored binaries are for PoCL 3.1";
  }

  /// The file, as if it had been made on this machine's processor.
  std::string stored(const std::string &Kind, unsigned Version) {
    const std::string Number = std::to_string(Version);
    const std::string File =
        llvm::cantFail(readFile(HB_INPUTS "/" + Kind + "-" + Number + ".bin"));
    llvm::StringRef Rest = layer::archive::unwrap(File, Version);
    std::string Identity;
    EXPECT_TRUE(layer::archive::read(Rest, Identity));
    const DeviceDescription Here =
        describeDevice(Device, clGetDeviceInfo, clGetPlatformInfo);
    const std::string Payload =
        layer::encode(Here.PlatformVersion + "\n" + Here.Name + "\n" +
                      Here.DriverVersion) +
        Rest.str();
    return "half-builtins " + Number + "\n" + layer::digest(Payload) + "\n" +
           Payload;
  }
};

TEST_F(OldFormatTest, AnExecutableRuns) {
  cl_program Loaded = load({stored("executable", 1)});
  ASSERT_EQ(tryBuild(Loaded), CL_SUCCESS);
  EXPECT_EQ(run(Loaded), KernelOutput);
  EXPECT_EQ(
      queryString(clGetKernelArgInfo, kernel(Loaded), 0, CL_KERNEL_ARG_NAME),
      "p");
}

TEST_F(OldFormatTest, AnObjectLinksWithNewOnes) {
  EXPECT_EQ(run(link({compile(Caller), load({stored("object", 1)}),
                      compile(Scale, "-DSCALE=3")}),
                0xbc00),
            0x4400);
}

// Its kernel is p[i] = exp(p[i]). The first work-item of each row runs that for
// the whole row, in vectors if there are enough work-items.
TEST_F(OldFormatTest, AVectorizedExecutableRuns) {
  cl_program Loaded = load({stored("executable", 2)});
  ASSERT_EQ(tryBuild(Loaded), CL_SUCCESS) << log(Loaded);
  // Of 0, 1 and -1. A work-item that ran twice would change any of them.
  constexpr cl_ushort Arguments[] = {0, 0x3c00, 0xbc00};
  constexpr cl_ushort Powers[] = {0x3c00, 0x4170, 0x35e3};
  std::vector<cl_ushort> Given, Wanted;
  for (size_t I = 0; I != 320; ++I) {
    Given.push_back(Arguments[I % 3]);
    Wanted.push_back(Powers[I % 3]);
  }
  for (const size_t Size : {1, 20, 64})
    EXPECT_EQ(run(kernel(Loaded), Given, {{Given.size()}, {Size}}), Wanted)
        << Size;
}

TEST_F(OldFormatTest, AnObjectOfTheDriverLinksWithNewOnes) {
  if (!IsNative)
    GTEST_SKIP() << "its object needs the driver's front end";
  EXPECT_EQ(run(link({compile(Caller), load({stored("object", 2)}),
                      compile(Scale, "-DSCALE=3")}),
                0xbc00),
            0x4400);
}

} // namespace
} // namespace hb
