//===- MendingTest.cpp - NVIDIA's operators are exact, or nothing is built ===//
//
// The inputs are what two releases of NVVM made of operatorProbe() while
// flushing denormals: that of the OpenCL driver 580 for Hopper, and that of
// CUDA 13.0 for Blackwell, which is also there without flushing.
//
//===----------------------------------------------------------------------===//

#include "opencl/adapters/Adapter.h"
#include "opencl/adapters/nvidia/ExactOperators.h"
#include "support/Files.h"

#include "llvm/Support/Regex.h"

#include <gtest/gtest.h>

#include <cstring>

using namespace hb;
using namespace llvm;

static std::string input(const std::string &Name) {
  return cantFail(readFile(HB_INPUTS "/" + Name + ".ptx"));
}

static std::string replaced(std::string Text, StringRef Old, StringRef New) {
  for (size_t At = 0; (At = Text.find(Old, At)) != std::string::npos;
       At += New.size())
    Text.replace(At, Old.size(), New);
  return Text;
}

/// A program of the mock driver.
struct _cl_program { // NOLINT: OpenCL's headers chose the name.
  std::string Source, PTX = {};
};

namespace {

/// What the driver makes of the probe or of any other source.
struct Output {
  std::string Flushed, Unflushed = Flushed;
};
Output ForProbe, ForProgram;

cl_int answer(const void *Value, size_t Size, void *Out, size_t *SizeOut) {
  if (Out)
    std::memcpy(Out, Value, Size);
  if (SizeOut)
    *SizeOut = Size;
  return CL_SUCCESS;
}

cl_icd_dispatch mockDriver() {
  cl_icd_dispatch Calls = {};
  Calls.clCreateProgramWithSource = [](auto, auto, const char **Text, auto,
                                       auto) { return new _cl_program{*Text}; };
  Calls.clReleaseProgram = [](cl_program P) { return delete P, CL_SUCCESS; };
  Calls.clBuildProgram = [](cl_program P, auto, auto, const char *Options, auto,
                            auto) {
    const Output &Made = P->Source == operatorProbe() ? ForProbe : ForProgram;
    P->PTX =
        StringRef(Options).contains("denorms") ? Made.Flushed : Made.Unflushed;
    return CL_SUCCESS;
  };
  Calls.clGetProgramBuildInfo = [](auto, auto, auto, auto, void *Out,
                                   size_t *Size) {
    return answer("", 1, Out, Size);
  };
  Calls.clGetProgramInfo = [](cl_program P, cl_program_info Key, auto,
                              void *Out, size_t *SizeOut) {
    const size_t Size = P->PTX.size();
    if (Key == CL_PROGRAM_BINARIES)
      return answer(P->PTX.data(), Size, *static_cast<char **>(Out), nullptr);
    // This does for the list of one device too.
    return answer(&Size, sizeof(Size), Out, SizeOut);
  };
  return Calls;
}

BuildOutcome build(const Output &Probe, const Output &Program) {
  ForProbe = Probe;
  ForProgram = Program;
  const cl_icd_dispatch Calls = mockDriver();
  return cantFail(Adapter::choose({.ComputeCapability = 100}))
      ->compile({Calls, nullptr, nullptr},
                {"half h;", "-w -cl-denorms-are-zero"}, Goal::Executable);
}

void expectExact(const BuildOutcome &Done) {
  ASSERT_FALSE(Done.failed()) << Done.Log;
  // The probe ends in assembly of its own, which must stay as it is.
  const auto [Code, Assembly] = StringRef(Done.Result.Binary).split("// begin");
  EXPECT_TRUE(Assembly.contains("rcp.approx.f32"));
  EXPECT_TRUE(Code.contains("mul.rn.f16x2"));
  EXPECT_TRUE(Code.contains("div.rn"));
  EXPECT_FALSE(
      Regex("approx|full|ftz[.a-z0-9]*f16|mul\\.f16|mul[.a-z]*f32").match(Code))
      << Code.str();
  EXPECT_FALSE(Done.Result.IsBuiltExact);
}

void expectRefusal(const BuildOutcome &Done, StringRef Reason) {
  EXPECT_TRUE(Done.failed());
  EXPECT_TRUE(StringRef(Done.Log).contains(Reason)) << Done.Log;
}

} // namespace

TEST(Mending, IsExactWithNVVM7) {
  const Output Old = {input("nvvm7")};
  expectExact(build(Old, Old));
}

TEST(Mending, IsExactWithNVVM20) {
  const Output New = {input("nvvm20"), input("nvvm20-unflushed")};
  expectExact(build(New, New));
}

TEST(Mending, IgnoresTheNamesOfRegisters) {
  const Output Renamed = {
      replaced(replaced(input("nvvm7"), "%h", "x"), "%f", "%half")};
  expectExact(build(Renamed, Renamed));
}

TEST(Mending, FailsUnlessTheProbeComesOutExact) {
  const std::string Old = input("nvvm7");
  expectRefusal(build({input("nvvm20")}, {Old}), "wrote mul.rn.ftz.f32");
  expectRefusal(build({replaced(Old, "div.full", "div.quick")}, {Old}),
                "wrote div.quick");
  expectRefusal(build({replaced(Old, "inline asm", "")}, {Old}),
                "inline assembly");
  expectRefusal(build({replaced(Old, "add.", "//")}, {Old}), "wrote no add");
}

TEST(Mending, FailsOnAProgramThatItCannotMend) {
  const std::string Old = input("nvvm7");
  expectRefusal(build({Old}, {"\177ELF"}), "is not PTX");
  expectRefusal(
      build({Old}, {replaced(Old, "sub.ftz.f16 ", "div.approx.f16 ")}),
      "wrote div.approx.f16");
}

TEST(Mending, LeavesFloatsAlone) {
  const std::pair<const char *, const char *> Lines[] = {
      {".target sm_90", nullptr},
      {"@%p1 mul.ftz.f16x2 %r3, %r1, %r2;", "@%p1 mul.rn.f16x2 %r3, %r1, %r2;"},
      {"mul.ftz.f32 %f3, %f1, %f2;", nullptr},
      {"cvt.ftz.f32.f16 %f6, %rs7;", "cvt.f32.f16 %f6, %rs7;"},
      {"div.full.f32 %f8, 0f40400000, %f6;",
       "div.rn.f32 %f8, 0f40400000, %f6;"},
      {"div.full.f32 %f9, %f6, %f3;", nullptr},
      {"}", nullptr},
      {"div.full.f32 %f8, %f6, %f6;", nullptr}};
  std::string Before, After;
  for (const auto &[Old, New] : Lines) {
    Before += std::string(Old) + "\n";
    After += std::string(New ? New : Old) + "\n";
  }
  EXPECT_EQ(cantFail(withExactOperators(Before)), After);
}

TEST(HoppersTables, AreForHopperAlone) {
  for (const unsigned Card : {80, 86, 89, 100, 120}) {
    const DeviceDescription Device = {.ComputeCapability = Card};
    EXPECT_EQ(cantFail(targetForNVIDIA(Device, "")).Name, "nvptx64");
    EXPECT_TRUE(
        errorToBool(targetForNVIDIA(Device, "nvptx64-sm_90").takeError()));
  }
  EXPECT_FALSE(errorToBool(
      targetForNVIDIA({.ComputeCapability = 90}, "nvptx64-sm_90").takeError()));
}
