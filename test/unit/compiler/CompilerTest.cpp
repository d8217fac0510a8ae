//===- CompilerTest.cpp - Processes, files, formats and targets -----------===//

#include "support/Files.h"
#include "support/Format.h"
#include "support/Installation.h"
#include "support/Signature.h"
#include "support/Spelling.h"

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

TEST(Process, AttachedFilesGoBothWaysWithoutATemporaryFolder) {
  const ProcessResult Result = cantFail(runTool(
      {"cp", attachedFile(0), attachedFile(1)}, {.Files = {"text", ""}}));
  EXPECT_EQ(Result.Files, (std::vector<std::string>{"text", "text"}));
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
    return openCLSignature(Symbol,
                           cantFail(findTarget(TargetName)).architecture());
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

TEST(Format, SplitsOnlyVectorsOfHalf) {
  const SplitFormat Parts =
      splitHalfVectors("%d%% %-5.1v2hf|%v2hd %v3hlf %v3hG");
  EXPECT_EQ(Parts.Text, "%d%% %-5.1f,%-5.1f|%v2hd %v3hlf %G,%G,%G");
  EXPECT_EQ(Parts.Lanes, (std::vector<unsigned>{0, 2, 0, 0, 3}));
  EXPECT_EQ(splitHalfVectors("100%").Text, "100%");
}

TEST(Target, KnowsItsOldestProcessor) {
  auto Suits = [](const char *Name, const char *Processor) {
    return cantFail(findTarget(Name)).suits(Processor);
  };
  EXPECT_TRUE(Suits("x86_64-v3", "znver3"));
  EXPECT_FALSE(Suits("x86_64-v3", "ivybridge"));
  EXPECT_FALSE(Suits("x86_64-v4", "znver3"));
  EXPECT_TRUE(Suits("nvptx64", "sm_100a"));
  EXPECT_FALSE(Suits("nvptx64", "sm_50"));
  EXPECT_TRUE(Suits("amdgcn", "gfx90a"));
  EXPECT_FALSE(Suits("amdgcn", "gfx803"));
}
