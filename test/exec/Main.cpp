//===- Main.cpp - The execution suite's options and back ends -------------===//

#include "Suite.h"

#include "toolchain/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::list<std::string> Targets("target", cl::CommaSeparated,
                                     cl::desc("Test only these targets"));
static cl::opt<bool> SPIRV("spirv",
                           cl::desc("Give spirv64 to the driver as SPIR-V"));
static cl::opt<std::string>
    ReportFile("report", cl::desc("Write the findings to this file as JSON"));
static cl::opt<bool> ListBackends("list-backends",
                                  cl::desc("Only say what runs where"));

namespace hb::test {

static std::vector<Report> Recorded;

const std::vector<std::string> &targetNames() {
  static const std::vector<std::string> Names = [] {
    std::vector<std::string> Chosen = Targets;
    if (Chosen.empty())
      for (const StringRef Name : split(HB_ENABLED_TARGETS, ','))
        Chosen.push_back(Name.str());
    return Chosen;
  }();
  return Names;
}

DeviceChoice choiceFor(const std::string &Target) {
  if (Target == "spirv64")
    return {SPIRV ? "" : "PoCL", Target, SPIRV};
  return {"", Target};
}

const std::vector<Subject> &plainSubjects() {
  // Never destroyed, since a driver may have shut down by then.
  static const auto *const Subjects = [] {
    auto *Found = new std::vector<Subject>;
    for (const std::string &Name : targetNames())
      if (ExpectedBackend Runner = findBackend(choiceFor(Name)))
        Found->push_back({*Runner});
      else
        consumeError(Runner.takeError()); // Backends.Runs reports it.
    // The layer gives PoCL a CPU's library, by way of its own front end.
    ExpectedBackend Layered = findBackend({"PoCL"});
    if (!errorToBool(Layered.takeError()) && !SPIRV &&
        (*Layered)->Name != "spirv64" &&
        is_contained(targetNames(), (*Layered)->Name))
      Found->push_back({*Layered});
    return Found;
  }();
  return *Subjects;
}

std::vector<Report> expectRight(const Cases &List,
                                const std::vector<Subject> &Subjects) {
  std::vector<Report> Reports = valueOrFail(sweep(List, Subjects));
  for (const Report &Findings : Reports) {
    for (const auto &[Family, Function, Score] : Findings.Rows) {
      EXPECT_GT(Score.Results, 0U) << Function;
      if (Score.Wrong != 0)
        ADD_FAILURE() << Findings.title() << ": " << Function << " has "
                      << Score.Wrong << " wrong of " << Score.Results << "\n  "
                      << join(Score.Examples, "\n  ");
    }
  }
  return Reports;
}

void record(const std::vector<Report> &Reports) {
  append_range(Recorded, Reports);
}

} // namespace hb::test

int main(int Argc, char **Argv) {
  using namespace hb;
  testing::InitGoogleTest(&Argc, Argv);
  cl::ParseCommandLineOptions(Argc, Argv, "The execution suite\n");
  const ExitOnError Check("error: ");

  // A kernel that PoCL remembered would only fill the user's cache.
  const TempDir Cache = Check(TempDir::create());
  setenv("POCL_CACHE_DIR", Cache.path().c_str(), 0);

  if (ListBackends) {
    for (const std::string &Name : test::targetNames())
      if (ExpectedBackend Runner = findBackend(test::choiceFor(Name)))
        outs() << Name << ": run on " << (*Runner)->Hardware << "\n";
      else
        outs() << Name << ": NOT RUN, " << toString(Runner.takeError()) << "\n";
    if (ExpectedBackend Layered = findBackend({"PoCL"}))
      outs() << "the layer: " << (*Layered)->Name << " on "
             << (*Layered)->Hardware << "\n";
    else
      outs() << "the layer: NOT RUN, " << toString(Layered.takeError()) << "\n";
    return 0;
  }

  const int Status = RUN_ALL_TESTS();
  if (!ReportFile.empty()) {
    std::string Text;
    raw_string_ostream OS(Text);
    printJSON(OS, test::Recorded);
    Check(writeFile(ReportFile, Text));
  }
  return Status;
}
