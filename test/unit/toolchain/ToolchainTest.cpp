//===- ToolchainTest.cpp - Processes, files, IR text and routes -----------===//

#include "toolchain/Device.h"
#include "toolchain/Files.h"
#include "toolchain/IRText.h"
#include "toolchain/Installation.h"
#include "toolchain/Signature.h"
#include "toolchain/Spelling.h"

#include <gtest/gtest.h>

#include <filesystem>

using namespace hb;
using llvm::cantFail;
using testing::IsSubstring;

template <typename T> static std::string errorOf(llvm::Expected<T> Result) {
  return Result ? "no error" : toString(Result.takeError());
}

TEST(Process, PassesEverythingThroughUntouched) {
  ProcessResult Result = cantFail(
      runProcess({"sh", "-c", R"(cat; printf '%s|%s' "$1" "$HOME" >&2; exit 3)",
                  "sh", "a b;$x"},
                 {.Input = std::string(1 << 20, '\0'),
                  .Environment = {"HOME=elsewhere"}}));
  EXPECT_EQ(Result.ExitCode, 3);
  EXPECT_EQ(Result.Output, std::string(1 << 20, '\0'));
  EXPECT_EQ(Result.Errors, "a b;$x|elsewhere");
}

TEST(Process, SaysWhatWentWrong) {
  EXPECT_EQ(errorOf(runProcess({"/no/program"})),
            "cannot run '/no/program': No such file or directory");
  EXPECT_EQ(errorOf(runProcess({"sh", "-c", "kill -ABRT $$"})),
            "'sh' crashed: Aborted");
  EXPECT_EQ(errorOf(runTool({"false"})), "'false' failed with exit code 1");
  EXPECT_EQ(errorOf(runTool({"sh", "-c", "echo why >&2; exit 1"})), "why");
}

TEST(Process, ATimeLimitStopsGrandchildrenToo) {
  TempDir Scratch = cantFail(TempDir::create());
  std::string Lock = Scratch.path("lock");
  EXPECT_EQ(errorOf(runProcess({"flock", Lock, "sleep", "600"},
                               {.TimeLimit = std::chrono::seconds(1)})),
            "'flock' did not finish within 1 s and was stopped");
  EXPECT_EQ(errorOf(runTool({"flock", "--timeout", "30", Lock, "true"})),
            "no error");
}

TEST(Files, WritesThroughLinksAndCleansUp) {
  std::string Root;
  {
    TempDir Scratch = cantFail(TempDir::create());
    Root = Scratch.path();
    std::string File = cantFail(Scratch.write("a/b/file", "old"));
    std::filesystem::create_symlink(File, Scratch.path("link"));
    cantFail(writeFile(Scratch.path("link"), "new"));
    EXPECT_EQ(cantFail(readFile(File)), "new");
    EXPECT_PRED_FORMAT2(IsSubstring, "No space left",
                        toString(writeFile("/dev/full", "text")));
  }
  EXPECT_FALSE(std::filesystem::exists(Root));
}

TEST(Spelling, SuggestsOnlyWhatIsNear) {
  std::vector<std::string> Known = {"sign", "sin", "sinh"};
  EXPECT_EQ(toString(unknownName("builtin", "SNI", Known)),
            "unknown builtin 'SNI'; did you mean 'sin'?");
  EXPECT_EQ(toString(unknownName("builtin", "tgamma", Known)),
            "unknown builtin 'tgamma'; choose from sign, sin, sinh");
}

TEST(Signature, NamesEachTargetsAddressSpaces) {
  auto Spell = [](const char *Symbol, const char *TargetName) {
    return openCLSignature(Symbol, cantFail(findTarget(TargetName)));
  };
  EXPECT_EQ(Spell("_Z6vload4mPU3AS4KDh", "spirv64"),
            "vload4(ulong, const generic half*)");
  EXPECT_EQ(Spell("_Z6vload4mPU3AS4KDh", "nvptx64"),
            "vload4(ulong, const constant half*)");
  EXPECT_EQ(Spell("_Z5frexpDv2_DhPDv2_i", "amdgcn"),
            "frexp(half2, generic int2*)");
  EXPECT_EQ(Spell("_Z4modfDhPU9CLprivateDh", "x86_64"), "modf(half, half*)");
  EXPECT_EQ(Spell("printf", "nvptx64"), "printf");
}

constexpr const char *Module = R"(; A module.
target triple = "spir64"
@text = constant [11 x i8] c" spir_func\00"
declare spir_func half @absent(half)
declare half @llvm.fabs.f16(half)
define spir_kernel void @k(half %0) !kernel_arg_addr_space !1 !kernel_arg_access_qual !2 !kernel_arg_type !3 !kernel_arg_type_qual !4 !kernel_arg_name !10 !vec_type_hint !11 !work_group_size_hint !12 {
  %2 = call spir_func half @absent(half %0)
}
!1 = !{i32 0}
!2 = !{!"none"}
!3 = !{!"pair<half, int>"}
!4 = !{!""}
!10 = !{!"x"}
!11 = !{i32 undef, i32 0}
!12 = !{i32 8, i32 4, i32 1}
)";

TEST(IRText, ReadsDeclarationsAndKernels) {
  EXPECT_EQ(ir::undefinedFunctions(Module), std::vector<std::string>{"absent"});
  std::vector<ir::Kernel> Kernels = ir::kernels(Module);
  ASSERT_EQ(Kernels.size(), 1U);
  EXPECT_EQ(Kernels[0].Attributes,
            "work_group_size_hint(8,4,1) vec_type_hint(uint)");
  ASSERT_EQ(Kernels[0].Parameters.size(), 1U);
  EXPECT_EQ(Kernels[0].Parameters[0].Type, "pair<half, int>");
  EXPECT_EQ(Kernels[0].Parameters[0].Name, "x");
}

TEST(IRText, EditsLeaveStringsAlone) {
  std::string Edited =
      ir::withTriple(ir::withPlainCallingConvention(Module), "x");
  for (const char *Line : {"target triple = \"x\"\n", "c\" spir_func\\00\"",
                           "define void @k(", "= call half @absent("})
    EXPECT_PRED_FORMAT2(IsSubstring, Line, Edited);
}

TEST(IRText, HandlesBecomePointers) {
  EXPECT_EQ(
      ir::withPointerHandles(
          R"(@f(target("spirv.Image", void, 1, 0) %0, target("spirv.Event") %1))"),
      "@f(ptr addrspace(1) %0, ptr %1)");
}

static DeviceDescription pocl(unsigned LLVM, const char *ILVersions) {
  return {.PlatformVersion = "OpenCL 3.0 PoCL 7.1  Linux, LLVM " +
                             std::to_string(LLVM) + ".1.7, SLEEF",
          .Version = "OpenCL 3.0 PoCL HSTR: cpu-x86_64-conda-linux-gnu-haswell",
          .ILVersions = ILVersions};
}

TEST(Route, GivesPoCLWhatItsLLVMCanRead) {
  Route Same = cantFail(Route::choose(pocl(llvmVersion(), "SPIR-V_1.4")));
  EXPECT_EQ(Same.Form, OutputKind::Bitcode);
  EXPECT_EQ(Same.DriverTriple, "x86_64-conda-linux-gnu");
  EXPECT_EQ(cantFail(Route::choose(pocl(14, "SPIR-V_1.4"))).Form,
            OutputKind::SPIRV);
  EXPECT_PRED_FORMAT2(IsSubstring, "built on LLVM 14 and cannot read bitcode",
                      errorOf(Route::choose(pocl(14, ""))));
}

TEST(Route, KeepsATunedLibraryToItsCard) {
  EXPECT_EQ(cantFail(Route::choose({.ComputeCapability = 86})).Tools.For.Name,
            "nvptx64");
  EXPECT_EQ(errorOf(Route::choose({.Name = "T4", .ComputeCapability = 75})),
            "T4 is sm_75, and the library needs sm_80 or later");
}
