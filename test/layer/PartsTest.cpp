//===- PartsTest.cpp - The parts of the layer that need no device ---------===//

#include "layer/Cache.h"
#include "layer/Options.h"
#include "layer/Preprocessed.h"
#include "toolchain/Files.h"

#include <gtest/gtest.h>

#include <filesystem>

using namespace hb;
using namespace hb::layer;

TEST(Options, SplitAsDriversDo) {
  std::string Text =
      "-D A='a'\t-DB=\"1 2\"\r\n-I \"my dir\" -cl-nv-maxrregcount=32";
  BuildOptions Options = parseCompilerOptions(Text);
  EXPECT_EQ(Options.Clang, (Arguments{"-DA='a'", "-DB=1 2", "-Imy dir"}));
  EXPECT_EQ(Options.IncludeDirectories, Arguments{"my dir"});
  EXPECT_EQ(Options.Invalid, "");
  EXPECT_EQ(driverOptions(Text), "-cl-nv-maxrregcount=32");
}

TEST(Preprocessed, FindsWhatNeedsTheExtension) {
  for (const char *Code :
       {"half3 x;", "f(1.h);", "f(0x1.ffcp15H);", "f(1e-3h);",
        "convert_half_rtz(x);", "read_imageh(i, c);",
        "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nhalf x;"})
    EXPECT_TRUE(Preprocessed(Code).usesHalf()) << Code;
  for (const char *Code :
       {"vstore_half4(x, 0, (global half *)p);", "half_exp(behalf2 + x.h);",
        "half32 = 0x1fL;", "# 1 \"/x/opencl-c-base.h\"\ntypedef half half2;"})
    EXPECT_FALSE(Preprocessed(Code).usesHalf()) << Code;
}

TEST(Cache, EvictsItsOldestEntriesAndNothingElse) {
  TempDir Scratch = llvm::cantFail(TempDir::create());
  std::string Foreign = llvm::cantFail(Scratch.write("notes.txt", "mine"));
  Cache Store(Scratch.path(), /*Capacity=*/2500);
  for (const char *Key : {"a", "b", "c"}) {
    for (const auto &Entry :
         std::filesystem::directory_iterator(Scratch.path()))
      last_write_time(Entry, Entry.last_write_time() - std::chrono::hours(1));
    Store.store(Key, {.Log = std::string(1000, 'x')}, {});
  }
  EXPECT_FALSE(Store.load("a"));
  EXPECT_TRUE(Store.load("b"));
  EXPECT_TRUE(Store.load("c"));
  EXPECT_TRUE(std::filesystem::exists(Foreign));
}
