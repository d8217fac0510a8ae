//===- CompilerTest.cpp - The cache, and a clang that misbehaves ----------===//

#include "Fixture.h"

#include "support/Installation.h"

#include <csignal>
#include <filesystem>
#include <future>

namespace fs = std::filesystem;

namespace hb {
namespace {

class CompilerTest : public LayerTest {
protected:
  void SetUp() override {
    LayerTest::SetUp();
    if (isNVIDIA())
      GTEST_SKIP() << "the driver compiles, and has its own cache";
    RealClang = llvm::cantFail(findTool("clang"));
  }

  /// Has the layer run a shell script, in which $clang is the real one.
  void useClang(const std::string &Script) {
    std::string Path =
        writeScratch("clang", "#!/bin/sh\nclang='" + RealClang + "'\ncd '" +
                                  Scratch.path() + "'\n" + Script + "\n");
    fs::permissions(Path, fs::perms::owner_all);
    setVariable("HALF_BUILTINS_CLANG", Path);
  }

  /// Whether the layer had to compile, by its own account, and if it uses
  /// clang, by that of a witness. With \p ReadsFiles, the front end must run
  /// in any case.
  bool compiles(const std::string &Source, const std::string &Options = "",
                bool ReadsFiles = false) {
    setVariable("HALF_BUILTINS_VERBOSE", "1");
    if (!fs::exists(Scratch.path("clang")))
      useClang(R"(touch ran; exec "$clang" "$@")");
    testing::internal::CaptureStderr();
    build(Source, Options);
    const bool Compiled =
        contains(testing::internal::GetCapturedStderr(), "compiling");
    EXPECT_EQ(clangRan(), (Compiled || ReadsFiles) && !IsNative);
    return Compiled;
  }
  /// Whether it has run since the last time of asking.
  bool clangRan() { return fs::remove(Scratch.path("ran")); }

  /// Builds, and returns the name of the only kernel.
  std::string kernelName(const std::string &Source,
                         const std::string &Options = "") {
    return queryString(clGetProgramInfo, build(Source, Options),
                       CL_PROGRAM_KERNEL_NAMES);
  }

  std::vector<std::string> cacheFiles() {
    std::vector<std::string> Paths;
    for (const auto &Entry : fs::directory_iterator(Scratch.path("cache")))
      Paths.push_back(Entry.path());
    return Paths;
  }

  std::string RealClang;
};

class ClangTest : public CompilerTest {
protected:
  void SetUp() override {
    CompilerTest::SetUp();
    if (IsNative)
      GTEST_SKIP() << "the driver compiles; the suite layer-clang runs this";
  }
};

const std::string Named = Pragma + "kernel void NAME(half x) {}\n";

TEST_F(CompilerTest, AWarmBuildRunsNoCompiler) {
  const std::string Stores =
      "kernel void k(global half *p) { vstore_half(1.0f, 0, p); }";
  EXPECT_TRUE(compiles(HalfKernel));
  build(Stores);
  EXPECT_FALSE(compiles(HalfKernel));
  EXPECT_FALSE(compiles(Stores));
  EXPECT_EQ(run(build(HalfKernel)), KernelOutput);
  EXPECT_EQ(fs::status(Scratch.path("cache")).permissions(),
            fs::perms::owner_all);

  setVariable("HALF_BUILTINS_NO_CACHE", "1");
  EXPECT_TRUE(compiles(HalfKernel));
}

TEST_F(CompilerTest, TheKeyCoversOptions) {
  EXPECT_EQ(kernelName(Named, "-DNAME=a"), "a");
  EXPECT_EQ(kernelName(Named, "-DNAME=b"), "b");
}

TEST_F(ClangTest, TheKeyCoversTheCompiler) {
  EXPECT_EQ(kernelName(Named, "-DNAME=a"), "a");
  useClang(R"(exec "$clang" "$@" -UNAME -DNAME=c)");
  EXPECT_EQ(kernelName(Named, "-DNAME=a"), "c");
}

TEST_F(CompilerTest, TheKeyCoversIncludedFiles) {
  std::string Source = "#include \"sub/outer.h\"\n" + Named;
  std::string Options =
      "-I" + Scratch.path("first") + " -I" + Scratch.path("second");
  writeScratch("second/sub/outer.h", "#include \"inner.h\"\n");
  std::string Inner = writeScratch("second/inner.h", "#define NAME a\n");
  EXPECT_TRUE(compiles(Source, Options, /*ReadsFiles=*/true));
  EXPECT_FALSE(compiles(Source, Options, /*ReadsFiles=*/true));
  EXPECT_EQ(kernelName(Source, Options), "a");

  // An edit that keeps both the size and the time.
  fs::file_time_type Before = fs::last_write_time(Inner);
  writeScratch("second/inner.h", "#define NAME b\n");
  fs::last_write_time(Inner, Before);
  EXPECT_EQ(kernelName(Source, Options), "b");
  // New files that the search now finds sooner.
  writeScratch("first/inner.h", "#define NAME c\n");
  EXPECT_EQ(kernelName(Source, Options), "c");
  writeScratch("second/sub/inner.h", "#define NAME d\n");
  EXPECT_EQ(kernelName(Source, Options), "d");
}

TEST_F(CompilerTest, TheKeyCoversEveryWayToAFile) {
  const std::string Options = "-w -I" + Scratch.path();
  for (const char *Line :
       {"#import <x.h>", "%:include <x.h>", "?\?=include <x.h>",
        "#inc\\ \nlude <x.h>", "#warning /*\n#include <x.h>\n// */",
        "#define FILE <x.h>\n#include FILE"})
    for (const std::string Name : {"a", "b"}) {
      writeScratch("x.h", "#define NAME " + Name + "\n");
      EXPECT_EQ(kernelName(Pragma + Line + "\n" + Named, Options), Name)
          << Line;
    }
}

TEST_F(CompilerTest, TheKeyCoversTheDriversOwnFolders) {
  if (!IsNative)
    GTEST_SKIP() << "clang has no such folders";
  setVariable("POCL_EXTRA_BUILD_FLAGS", "-I" + Scratch.path());
  for (const std::string Name : {"a", "b"}) {
    writeScratch("x.h", "#define NAME " + Name + "\n" + Named);
    EXPECT_EQ(kernelName(Pragma + "#include <x.h>\n"), Name);
    EXPECT_EQ(kernelName("#include <x.h>\n"), Name);
  }
}

TEST_F(CompilerTest, TheKeyCoversFilesThatAreOnlyLookedFor) {
  std::string Source = "#if __has_include(<x.h>)\n#define NAME yes\n#endif\n";
  EXPECT_EQ(kernelName(Source + Named, "-I" + Scratch.path()), "NAME");
  writeScratch("x.h", "");
  EXPECT_EQ(kernelName(Source + Named, "-I" + Scratch.path()), "yes");
}

TEST_F(ClangTest, TheEnvironmentDoesNotReachTheKernel) {
  writeScratch("x.h", "");
  setVariable("CPATH", Scratch.path());
  EXPECT_TRUE(contains(failureOf("#include <x.h>\n" + Named), "not found"));
}

TEST_F(ClangTest, AHeaderEditedDuringTheBuildIsNotCached) {
  std::string Source = "#include <x.h>\n" + Named;
  writeScratch("x.h", "#define NAME a\n");
  useClang(R"(case "$*" in *-emit-llvm*)
                [ -e edited ] || echo '#define NAME b' | tee edited >x.h
              esac
              exec "$clang" "$@")");
  EXPECT_EQ(kernelName(Source, "-I" + Scratch.path()), "b");
  writeScratch("x.h", "#define NAME a\n");
  EXPECT_EQ(kernelName(Source, "-I" + Scratch.path()), "a");
}

TEST_F(CompilerTest, ADamagedCacheOnlyMisses) {
  compiles(Named, "-DNAME=a");
  std::string Path = cacheFiles().at(0);
  std::string Good = llvm::cantFail(readFile(Path));
  fs::remove(Path);
  compiles(Named, "-DNAME=b");
  std::string Misplaced = llvm::cantFail(readFile(cacheFiles().at(0)));

  std::string Flipped = Good;
  Flipped[Good.size() / 2] ^= 4;
  for (const std::string &Bad :
       {std::string(), Good.substr(0, Good.size() / 2), Flipped, Misplaced}) {
    llvm::cantFail(writeFile(Path, Bad));
    EXPECT_TRUE(compiles(Named, "-DNAME=a"));
    EXPECT_EQ(kernelName(Named, "-DNAME=a"), "a");
    EXPECT_FALSE(compiles(Named, "-DNAME=a"));
  }
}

TEST_F(CompilerTest, ACacheThatCannotBeWrittenOnlyMisses) {
  // Unlike permissions, these stop root too.
  for (const std::string &Directory :
       {writeScratch("file", ""), std::string("/proc/half-builtins")}) {
    setVariable("HALF_BUILTINS_CACHE_DIR", Directory);
    EXPECT_EQ(kernelName(Named, "-DNAME=a"), "a");
  }
}

TEST_F(ClangTest, ABrokenClangIsABuildFailure) {
  setVariable("HALF_BUILTINS_CLANG", "/no/clang");
  EXPECT_TRUE(contains(failureOf(HalfKernel), "'/no/clang', which is not a"));
  writeScratch("k.h", HalfKernel);
  EXPECT_TRUE(contains(failureOf("#include <k.h>\n", "-I" + Scratch.path()),
                       "'/no/clang'"));
  useClang("kill -SEGV $$");
  EXPECT_TRUE(contains(failureOf(HalfKernel), "crashed: Segmentation fault"));
  useClang("exit 0");
  EXPECT_TRUE(contains(failureOf(HalfKernel), "wrote no output"));
  useClang(R"(case "$*" in *-emit-llvm*) printf 'BC\300\336....'; exit;; esac
              exec "$clang" "$@")");
  EXPECT_TRUE(contains(failureOf(HalfKernel), "cannot read the module"));
}

TEST_F(ClangTest, AHungClangIsStopped) {
  useClang("touch ran; sleep 600");
  setVariable("HALF_BUILTINS_TIMEOUT", "2");
  cl_program Program = create(HalfKernel);
  auto Build =
      std::async(std::launch::async, [&] { return tryBuild(Program); });
  while (!clangRan())
    ASSERT_EQ(Build.wait_for(std::chrono::milliseconds(1)),
              std::future_status::timeout)
        << "the build ended without running clang";
  EXPECT_EQ(buildInfo<cl_build_status>(Program, CL_PROGRAM_BUILD_STATUS),
            CL_BUILD_IN_PROGRESS);
  EXPECT_EQ(tryBuild(Program), CL_INVALID_OPERATION);
  EXPECT_EQ(Build.get(), CL_BUILD_PROGRAM_FAILURE);
  EXPECT_TRUE(contains(log(Program), "did not finish within 2 s"));

  setVariable("HALF_BUILTINS_TIMEOUT", "soon");
  EXPECT_TRUE(
      contains(failureOf(HalfKernel), "HALF_BUILTINS_TIMEOUT is 'soon'"));
}

TEST_F(ClangTest, TakesOpenCLC31) {
  EXPECT_EQ(run(build(Pragma + R"(kernel void k(global ushort *p) {
    *p = (half)__OPENCL_C_VERSION__ + CL_VERSION_3_1; })",
                      "-cl-std=CL3.1 -Werror")),
            620);
}

TEST_F(CompilerTest, AHugeSourceIsRefused) {
  EXPECT_TRUE(contains(failureOf(HalfKernel + std::string(64 << 20, ' ')),
                       "limit of 64 MiB"));
}

TEST_F(CompilerTest, TheHostMayIgnoreItsChildren) {
  auto *Before = std::signal(SIGCHLD, SIG_IGN);
  compile(HalfKernel);
  EXPECT_TRUE(
      contains(failureOf(HalfKernel + "}"), "extraneous closing brace"));
  std::signal(SIGCHLD, Before);
}

} // namespace
} // namespace hb
