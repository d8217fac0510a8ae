//===- ChoiceTest.cpp - What a PoCL's bitcode gets it ---------------------===//
//
// The samples are clang's, with another producer put in. The devices have no
// version strings at all.
//
//===----------------------------------------------------------------------===//

#include "opencl/adapters/clang/ClangAdapter.h"
#include "support/Compat.h"
#include "support/Installation.h"

#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamWriter.h"
#include "llvm/Support/Endian.h"

#include <gtest/gtest.h>

using namespace hb;

/// \p Bitcode as if that release had written it.
static std::string withProducer(llvm::StringRef Bitcode, unsigned LLVM) {
  constexpr size_t Magic = 4, BlockHead = 8;
  const std::string Producer = "LLVM" + std::to_string(LLVM) + ".1.0git";
  llvm::SmallVector<char, 0> Block;
  {
    llvm::BitstreamWriter Writer(Block);
    Writer.EnterSubblock(llvm::bitc::IDENTIFICATION_BLOCK_ID, 5);
    Writer.EmitRecord(llvm::bitc::IDENTIFICATION_CODE_STRING,
                      std::vector<unsigned>(Producer.begin(), Producer.end()));
    Writer.ExitBlock();
  }
  const size_t Words = llvm::support::endian::read32le(Bitcode.data() + 8);
  return (Bitcode.take_front(Magic) + Block +
          Bitcode.drop_front(Magic + BlockHead + 4 * Words))
      .str();
}

static std::string sampleFor(const std::string &Triple, Arguments Flags,
                             unsigned LLVM = llvmVersion()) {
  Flags.insert(Flags.begin(), "-Dsin=_cl_sin");
  Compiler Clang{.For = {}, .Flags = Flags};
  Clang.For.Triple = Triple;
  return withProducer(
      llvm::cantFail(Clang.translate(Source::text(
                         "float __attribute__((overloadable)) sin(float);"
                         "float f(float x) { return sin(x); }")))
          .Bytes,
      LLVM);
}

static DeviceDescription poclWith(const std::string &Sample,
                                  const std::string &ILVersions = "") {
  return {.ILVersions = ILVersions,
          .Sample =
              std::async(std::launch::deferred, [Sample] { return Sample; })};
}

static std::string routeOf(const DeviceDescription &Device) {
  auto Way = Adapter::choose(Device);
  return Way ? (*Way)->target().Name + ", " + (*Way)->method()
             : toString(Way.takeError());
}

TEST(PoclChoice, FollowsTheTripleAndTheFeatures) {
  const char *const Rows[][3] = {
      {"x86_64-pc-linux-gnu", "-march=ivybridge", "x86_64"},
      {"x86_64-suse-linux", "-march=haswell", "x86_64-v3"},
      {"x86_64-redhat-linux", "-march=znver2", "x86_64-v3"},
      {"x86_64-alpine-linux-musl", "-march=skylake-avx512", "x86_64-v4"},
      {"x86_64-conda-linux-gnu", "-march=sapphirerapids", "x86_64-v4-fp16"},
      {"aarch64-unknown-linux-gnu", "-mcpu=cortex-a53", "aarch64"},
      {"aarch64-suse-linux", "-mcpu=neoverse-n1", "aarch64-fp16"}};
  for (const auto &[Triple, Flag, Name] : Rows)
    if (isBuilt(llvm::cantFail(findTarget(Name)))) {
      EXPECT_EQ(routeOf(poclWith(sampleFor(Triple, {Flag}))),
                Name + std::string(", the driver's front end"));
    }
}

TEST(PoclChoice, FollowsTheProducer) {
  auto Device = [](unsigned LLVM, const char *ILVersions = "") {
    return poclWith(sampleFor("x86_64-suse-linux", {"-march=haswell"}, LLVM),
                    ILVersions);
  };
  const Target *Best =
      targetForPoCL(DriverTraits::of(Device(llvmVersion())), "");
  EXPECT_EQ(routeOf(Device(llvmVersion() + 1, "SPIR-V_1.4")),
            (Best ? Best->Name : "spirv64") + ", clang, as bitcode");
  if (Best) {
    EXPECT_EQ(routeOf(Device(compat::OldestReader)),
              Best->Name + ", the driver's front end");
  }
  EXPECT_EQ(routeOf(Device(14, "SPIR-V_1.4")), "spirv64, clang, as SPIR-V");
  EXPECT_PRED_FORMAT2(testing::IsSubstring,
                      "built on LLVM 14 and cannot read bitcode",
                      routeOf(Device(14)));
}

TEST(PoclChoice, GivesNoBitcodeToAStranger) {
  const std::string Usual = sampleFor("x86_64-pc-linux-gnu", {});
  const std::pair<std::string, const char *> Rows[] = {
      {sampleFor("powerpc64le-unknown-linux-gnu", {}), "on powerpc64le"},
      {sampleFor("x86_64-pc-linux-gnu", {"-Usin"}), "names for its builtins"},
      {Usual.substr(0, Usual.size() / 2), "no bitcode"},
      {"", "no bitcode"}};
  for (const auto &[Sample, Reason] : Rows) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, Reason,
                        routeOf(poclWith(Sample)));
    EXPECT_EQ(routeOf(poclWith(Sample, "SPIR-V_1.2")),
              "spirv64, clang, as SPIR-V");
  }
}

TEST(MesaChoice, UsesDoublesOnlyOnTheProcessor) {
  for (const bool IsCPU : {false, true}) {
    const ClangAdapter Way =
        llvm::cantFail(ClangAdapter::choose({.PlatformName = "rusticl",
                                             .ILVersions = "SPIR-V_1.4",
                                             .IsCPU = IsCPU}));
    const Compiled Code = llvm::cantFail(Way.Tools.compile(
        Source::text("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                     "kernel void k(global half *p) { *p = exp(*p); }"),
        OutputKind::IR));
    EXPECT_EQ(llvm::StringRef(Code.Bytes).contains("fmul double"), IsCPU);
    EXPECT_NE(llvm::StringRef(Code.Bytes).contains("@llvm.fma"), IsCPU);
  }
}
