//===- HarnessTest.cpp - The sweep can fail, and verify says so -----------===//

#include "Suite.h"

#include "compiler/Compiler.h"
#include "support/Files.h"
#include "support/Installation.h"

#include "llvm/Support/JSON.h"

#include <filesystem>
#include <set>

using namespace hb;
using namespace hb::test;
using llvm::StringRef;

namespace {

class Harness : public testing::Test {
protected:
  /// The case of \p Function, with one scalar probe of our own making.
  static Case impostor(const std::string &Function, const std::string &Name,
                       const std::string &Body) {
    Case C = valueOrFail(selectCases(allCases(), {Function})).at(0);
    C.Probes = {{Name, Name, 1, Body}};
    return C;
  }

  static ProcessResult verify(Arguments Argv,
                              const ProcessOptions &Options = {}) {
    Argv.insert(Argv.begin(),
                {libraryDirectory() + "/../../bin/half-builtins", "verify"});
    return valueOrFail(runProcess(Argv, Options));
  }
};

TEST_F(Harness, FindsEachKindOfFaultOnEveryBackend) {
  const std::string Except = "result = ceil(x); if (as_ushort(x) == ";
  const Cases List = {
      impostor("ceil", "value", Except + "0x3e00) result = 1;"),
      impostor("ceil", "sign", Except + "0xb800) result = 0;"),
      impostor("ceil", "signalling",
               Except + "0x7c01) { ((global short *)r)[i] = 0x7c01; return; }"),
      impostor("ceil", "unwritten", Except + "0x0001) return;"),
      impostor("modf", "stored",
               "result = modf(x, &stored); if (x == 3) stored = 2;"),
      impostor("half_sqrt", "bound",
               "result = x == 2 ? 1.4153f : half_sqrt(x);")};
  std::vector<Report> Reports = valueOrFail(sweep(List, plainSubjects()));
  for (Report &Findings : Reports) {
    for (const Report::Row &Entry : Findings.Rows)
      EXPECT_EQ(Entry.Score.Breaches, 1U) << Findings.title() << Entry.Function;
    const Tally &Score = Findings.row("", "value");
    EXPECT_EQ(Score.WorstUlps, 512);
    EXPECT_EQ(Score.Examples.at(0),
              "value, lane 0, of 0x3e00 (1.5): got 0x3c00 "
              "(1), wanted 0x4000 (2)");
  }
}

TEST_F(Harness, TriplesCatchAnFmaThatRoundsTwice) {
  const Cases List = {impostor(
      "fma", "fma", "result = convert_half((float)x * (float)y + (float)z);")};
  EXPECT_GT(valueOrFail(sweep(List, {plainSubjects()[0]})).at(0).total().Wrong,
            100U);
}

TEST_F(Harness, TheSpecificationAllowsWhatTheLibraryDoesNot) {
  // sqrt(4) may be one step off, but not two.
  const Cases List = {impostor("sqrt", "sqrt",
                               "result = x == 4 ? 0x1.004p1h : x == 16 ? "
                               "0x1.008p2h : sqrt(x);")};
  const Subject Strict = plainSubjects()[0];
  const std::vector<Report> Reports = valueOrFail(
      sweep(List, {Strict, {Strict.Runner, {}, {Contract::Specification}}}));
  EXPECT_EQ(Reports.at(0).total().Breaches, 2U);
  EXPECT_EQ(Reports.at(1).total().Wrong, 2U);
  EXPECT_EQ(Reports.at(1).total().Breaches, 1U);
  EXPECT_EQ(Reports.at(1).total().WorstUlps, 2);
}

TEST_F(Harness, ApproximateResultsMustStillAgree) {
  // This is within the bound of length, but is not what length gives.
  Case C = impostor("length", "length", "result = length(x);");
  C.Probes.push_back(
      {"other", "other", 1, "result = x == 2 ? 0x1.ffcp0h : length(x);"});
  EXPECT_EQ(valueOrFail(sweep({C}, {plainSubjects()[0]})).at(0).total().Wrong,
            1U);
}

TEST_F(Harness, AMissingBuiltinNeedNotHideTheOthers) {
  const Cases List = {impostor("ceil", "missing", "result = ceiling(x);"),
                      impostor("ceil", "present", "result = ceil(x);")};
  Subject Driver = plainSubjects()[0];
  EXPECT_TRUE(errorToBool(sweep(List, {Driver}).takeError()));
  Driver.MayNotBuild = true;
  Report Findings = valueOrFail(sweep(List, {Driver})).at(0);
  EXPECT_EQ(Findings.row("", "missing").Breaches, 1U);
  EXPECT_EQ(Findings.row("", "present").Results, 65536U);
}

TEST(Catalog, CoversEveryConversion) {
  std::set<std::string> Calls;
  for (const Case &C : valueOrFail(selectCases(allCases(), {"convert_*"})))
    for (const Probe &P : C.Probes)
      Calls.insert(P.Call);
  EXPECT_EQ(Calls.size(), 870U);
}

TEST(Catalog, ResultsAreSettledBeyondTheExhaustiveIntegers) {
  // Magnitudes are monotonic in n, so what holds at a limit holds beyond it.
  for (const auto &[Name, Limit] : ExhaustiveIntLimits) {
    const Reference &Row = *findReference(Name);
    for (uint64_t X = 0; X <= HalfInfinity; ++X)
      for (const int Sign : {1, -1})
        ASSERT_EQ(Row.Evaluate({X, uint32_t(Sign * Limit)}).Value,
                  Row.Evaluate({X, uint32_t(Sign * INT32_MAX)}).Value)
            << Name << " of " << X;
  }
}

TEST_F(Harness, VerifyPrintsATableOrJSON) {
  const std::string Target = plainSubjects()[0].Runner->Name;
  const ProcessResult Table = verify({"--target", Target, "ceil"});
  EXPECT_EQ(Table.ExitCode, 0) << Table.Errors;
  EXPECT_TRUE(StringRef(Table.Output).contains("393216 results, 0 wrong"));
  EXPECT_TRUE(StringRef(Table.Errors).contains("100.0% ceil"));

  llvm::Expected<llvm::json::Value> Parsed = llvm::json::parse(
      verify({"--target", Target, "--json", "--width", "2", "ceil"}).Output);
  ASSERT_TRUE(bool(Parsed)) << toString(Parsed.takeError());
  const llvm::json::Object &Run = *Parsed->getAsArray()->front().getAsObject();
  const llvm::json::Object &Row =
      *Run.getArray("functions")->front().getAsObject();
  EXPECT_TRUE(*Row.get("name") == "ceil");
  EXPECT_TRUE(*Row.get("results") == 65536);
  EXPECT_TRUE(*Row.get("wrong") == 0);
}

TEST_F(Harness, VerifyFailsOnABrokenLibrary) {
  const std::string Name = plainSubjects()[0].Runner->Name;

  llvm::Expected<TempDir> Folder = TempDir::create();
  ASSERT_TRUE(bool(Folder));
  std::filesystem::copy(libraryDirectory(), Folder->path(),
                        std::filesystem::copy_options::recursive);
  const Compiler Plain{.For = valueOrFail(findTarget(Name)),
                       .Flags = {"-cl-no-stdinc"}};
  const Compiled Broken = valueOrFail(Plain.translate(
      Source::text("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                   "__attribute__((overloadable, always_inline))\n"
                   "half ceil(half x) { return x; }\n")));
  valueOrFail(Folder->write(Name + ".bc", Broken.Bytes));
  const ProcessResult Result =
      verify({"--target", Name, "--width", "1", "ceil"},
             {.Environment = {"HALF_BUILTINS_LIBDIR=" + Folder->path()}});
  EXPECT_EQ(Result.ExitCode, 1);
  EXPECT_TRUE(StringRef(Result.Output).contains("BREACH")) << Result.Errors;
}

TEST_F(Harness, VerifyExplainsBadRequests) {
  const std::pair<Arguments, const char *> Requests[] = {
      {{"tgama"}, "tgamma"},
      {{"--target", "amdgpu"}, "amdgcn"},
      {{"--device", "no such card"}, "OpenCL device"},
      {{"--device", "99"}, "OpenCL device"},
      {{"--width", "5"}, "not 5"},
      {{"--exhaustive", "sin"}, "two arguments"},
      {{"--native", "--target", "amdgcn"}, "--native"}};
  for (const auto &[Argv, Hint] : Requests) {
    const ProcessResult Result = verify(Argv);
    EXPECT_NE(Result.ExitCode, 0);
    EXPECT_TRUE(StringRef(Result.Errors).contains(Hint)) << Result.Errors;
  }
}

} // namespace
