//===- PartsTest.cpp - The parts of the layer that need no device ---------===//

#include "opencl/adapters/BuildLock.h"
#include "opencl/adapters/clang/ClangAdapter.h"
#include "opencl/adapters/nvidia/Sections.h"
#include "opencl/adapters/nvidia/SplitHalfPrintf.h"
#include "opencl/adapters/pocl/PoclBinary.h"
#include "opencl/layer/Cache.h"
#include "opencl/source/DependencyScan.h"
#include "opencl/source/Options.h"
#include "support/Files.h"
#include "support/Installation.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

using namespace hb;
using namespace hb::layer;

TEST(Options, SplitAsDriversDo) {
  std::string Text =
      "-D A='a'\t-DB=\"1 2\"\r\n-I \"my dir\" -cl-nv-maxrregcount=32";
  const BuildOptions Options(Text);
  EXPECT_EQ(Options.Clang, (Arguments{"-DA='a'", "-DB=1 2", "-Imy dir"}));
  EXPECT_EQ(Options.IncludeDirectories, Arguments{"my dir"});
  EXPECT_EQ(Options.Invalid, "");
  EXPECT_EQ(Options.forLoading(), "-cl-nv-maxrregcount=32");
}

TEST(Words, FindWhatNeedsTheExtension) {
  for (const char *Code :
       {"half3 x;", "f(1.h);", "f(0x1.ffcp15H);", "f(1e-3h);", "M_PI_H",
        "convert_half_rtz(x);", "read_imageh(i, c);", "half x;",
        "ha\\\r\nlf x;", "#error don't\nhalf x;", "#include NAME",
        "#ifdef cl_khr_fp16"})
    EXPECT_EQ(Words(Code).needHalf(), HalfUse::Extension) << Code;
  EXPECT_EQ(Words("vstore_half4(x, 0, (global half *)p);").needHalf(),
            HalfUse::Storage);
  for (const char *Code :
       {"half_exp(behalf2 + x.h);", "half32 = 0x1fL;", "/* half */ // half4",
        R"(printf("half \" day: 12h");)", "#include <half.h>"})
    EXPECT_EQ(Words(Code).needHalf(), HalfUse::None) << Code;
}

TEST(DependencyScan, KnowsWhenTheSourceIsAllThatCounts) {
  auto IsSelfContained = [](const char *Text, const char *Options = "") {
    return DependencyScan({Text, Options}).IsSelfContained;
  };
  EXPECT_TRUE(
      IsSelfContained("/* included */ #define F(a) a##2", "-DA -I. -w"));
  for (const char *Text :
       {"#import <a>", "#embed <a>", "#if __has_include(<a>)", "__TIME__",
        "#define F(a) __DA##a\nF(TE__)"})
    EXPECT_FALSE(IsSelfContained(Text)) << Text;
  EXPECT_FALSE(IsSelfContained("", "-DNOW=__TIME__"));
  EXPECT_FALSE(IsSelfContained("", "-include a.h"));
}

TEST(DependencyScan, RunsOnceForAUnit) {
  const TempDir Scratch = llvm::cantFail(TempDir::create());
  llvm::cantFail(Scratch.write("a.h", "first"));
  const Unit Input{"#include <a.h>", "-I" + Scratch.path()};
  EXPECT_TRUE(Input.scan().Used.contain("first"));
  llvm::cantFail(Scratch.write("a.h", "second"));
  EXPECT_FALSE(Input.scan().Used.contain("second"));
  EXPECT_TRUE(DependencyScan(Input).Used.contain("second"));
}

/// To look for every name in every folder would take quadratic time.
TEST(DependencyScan, LooksForAFileOnlyWhereAPreprocessorWould) {
  const TempDir Scratch = llvm::cantFail(TempDir::create());
  for (const auto &[Name, Text] : {std::pair("a/a.h", "#include \"near.h\""),
                                   {"a/near.h", "found"},
                                   {"b/b.h", ""},
                                   {"b/near.h", "unrelated"}})
    llvm::cantFail(Scratch.write(Name, Text));
  const Words Used = DependencyScan({"#include <a/a.h>\n#include <b/b.h>",
                                     "-I" + Scratch.path()})
                         .Used;
  EXPECT_TRUE(Used.contain("found"));
  EXPECT_FALSE(Used.contain("unrelated"));
}

template <typename T> static std::string errorOf(llvm::Expected<T> Result) {
  return Result ? "no error" : toString(Result.takeError());
}

static std::string adapterTo(const DeviceDescription &Device) {
  auto Way = Adapter::choose(Device);
  return Way ? (*Way)->target().Name + ", " + (*Way)->method()
             : toString(Way.takeError());
}

TEST(Adapter, WritesOnlySPIRVThatTheDeviceReads) {
  auto VersionFor = [](const char *List) {
    return llvm::cantFail(ClangAdapter::choose({.ILVersions = List}))
        .Tools.Dialect.Version;
  };
  EXPECT_EQ(VersionFor("SPIR-V_1.0"), 0U);
  EXPECT_EQ(VersionFor("SPIR-V_1.2 SPIR-V_1.1"), 2U);
  EXPECT_EQ(VersionFor("SPIR-V_1.4 SPIR-V_1.1"), 3U);
  EXPECT_PRED_FORMAT2(
      testing::IsSubstring, "64-bit addresses",
      adapterTo({.ILVersions = "SPIR-V_1.2", .AddressBits = 32}));
  EXPECT_PRED_FORMAT2(
      testing::IsSubstring, "little-endian",
      adapterTo({.ILVersions = "SPIR-V_1.2", .IsLittleEndian = false}));
}

TEST(Adapter, KeepsATunedLibraryToItsCard) {
  EXPECT_TRUE(adapterTo({.ComputeCapability = 86}).starts_with("nvptx64,"));
  EXPECT_EQ(adapterTo({.Name = "T4", .ComputeCapability = 75}),
            "T4 is sm_75, and the library needs sm_80 or later");
}

TEST(PoclBinary, IsReadOnlyInItsKnownFormat) {
  using namespace std::string_literals;
  const std::string Whole = "poclbin\0header\x0b\0\0\0/program.bc\5\0\0\0"
                            "BC\xc0\xde!rest"s;
  EXPECT_EQ(llvm::cantFail(bitcodeInPoclBinary(Whole)), "BC\xc0\xde!");
  for (const std::string &Bad :
       {""s, Whole.substr(1), Whole.substr(0, Whole.size() - 5)})
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "not in a format",
                        errorOf(bitcodeInPoclBinary(Bad)));
}

TEST(Sections, AreThoseThatAProgramMayCall) {
  const char *Text =
      "\n//! convert_half2\nA\n//! convert_half4\nB(convert_half2)"
      "\n//! exp\nC\n//! vload2 vload4\nD";
  auto For = [&](const char *Source) {
    return selectSections({Text}, Words(Source));
  };
  EXPECT_EQ(For("sin(x) /* exp */ + expm1(x)"), "");
  EXPECT_EQ(For("convert_half4(vload4(0, p))"), "AB(convert_half2)D");
  EXPECT_EQ(For("#define LOAD(n) vload##n\nLOAD(4)"), "D");
  EXPECT_EQ(For("#include HEADER"), "AB(convert_half2)CD");
}

TEST(Printf, TakesHalfVectorsLaneByLane) {
  EXPECT_EQ(
      splitPrintf(R"-(printf ("%s,%%v2hf" "%5.1v2hg)", ",", f(a, b) /*,*/);)-"),
      R"-(({ half2 __hb_1 = f(a, b) /*,*/; printf("%s,%%v2hf" "%5.1g,%5.1g)", ",",)-"
      " (float)__hb_1.s0, (float)__hb_1.s1); });");
  for (const char *Same :
       {R"(printf("%v2hd", d);)", R"(my_printf("%v2hf", h);)",
        R"(printf("%v2hf", h)", "printf"})
    EXPECT_EQ(splitPrintf(Same), Same);
}

TEST(Cache, EvictsItsOldestEntriesAndNothingElse) {
  TempDir Scratch = llvm::cantFail(TempDir::create());
  std::string Foreign = llvm::cantFail(Scratch.write("notes.txt", "mine"));
  Cache Store(Scratch.path(), /*Capacity=*/2500);
  for (const char *Key : {"a", "b", "c"}) {
    for (const auto &Entry :
         std::filesystem::directory_iterator(Scratch.path()))
      last_write_time(Entry, Entry.last_write_time() - std::chrono::hours(1));
    Store.store(Key, {.Log = std::string(1000, 'x')});
  }
  EXPECT_FALSE(Store.load("a"));
  EXPECT_TRUE(Store.load("b"));
  EXPECT_TRUE(Store.load("c"));
  EXPECT_TRUE(std::filesystem::exists(Foreign));
}

TEST(Cache, ReadsOnlyWhatItsUserWrote) {
  namespace fs = std::filesystem;
  const TempDir Scratch = llvm::cantFail(TempDir::create());
  const Cache Store(Scratch.path("cache"));
  const std::string Entry = Scratch.path("cache/a.hbcache");
  auto Renew = [&] {
    Store.store("a", {});
    ASSERT_TRUE(Store.load("a"));
  };
  for (const fs::perms Wider :
       {fs::perms::group_write, fs::perms::others_write}) {
    Renew();
    fs::permissions(Entry, Wider, fs::perm_options::add);
    EXPECT_FALSE(Store.load("a"));
  }
  Renew();
  // Only root can give a file away.
  const bool IsAnothers = chown(Entry.c_str(), geteuid() + 1, -1) == 0;
  EXPECT_NE(Store.load("a").has_value(), IsAnothers);

  Renew();
  fs::rename(Entry, Scratch.path("elsewhere"));
  fs::create_symlink(Scratch.path("elsewhere"), Entry);
  EXPECT_FALSE(Store.load("a"));
  fs::remove(Entry);
  ASSERT_EQ(mkfifo(Entry.c_str(), S_IRWXU), 0);
  EXPECT_FALSE(Store.load("a"));
  Renew();
}

TEST(Cache, WritesNothingOutsideItsFolder) {
  const TempDir Scratch = llvm::cantFail(TempDir::create());
  const std::string Notes = llvm::cantFail(Scratch.write("notes.txt", "mine"));
  std::filesystem::create_directory(Scratch.path("cache"));
  std::filesystem::create_symlink(Notes, Scratch.path("cache/a.hbcache"));
  const Cache Store(Scratch.path("cache"));
  Store.store("a", {});
  EXPECT_EQ(llvm::cantFail(readFile(Notes)), "mine");
  EXPECT_TRUE(Store.load("a"));
}

TEST(BuildLock, ExcludesOnlyTheSameProgram) {
  const std::string Program = "of process " + std::to_string(getpid());
  const std::chrono::seconds AtOnce{};
  {
    const BuildLock First(Program, AtOnce);
    EXPECT_TRUE(First.isHeld());
    EXPECT_FALSE(BuildLock(Program, AtOnce).isHeld());
    EXPECT_TRUE(BuildLock(Program + ", another", AtOnce).isHeld());
  }
  EXPECT_TRUE(BuildLock(Program, AtOnce).isHeld());
}
