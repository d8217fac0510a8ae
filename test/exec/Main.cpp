//===- Main.cpp - The execution suite's options and back ends -------------===//

#include "Suite.h"

#include "Subjects.h"
#include "opencl/host/OpenCL.h"
#include "support/Files.h"
#include "support/Processor.h"
#include "verify/Runner.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
namespace opt = llvm::cl;

static opt::list<std::string> Targets("target", opt::CommaSeparated,
                                      opt::desc("Test only these targets"));
static opt::opt<bool> SPIRV("spirv",
                            opt::desc("Give spirv64 to the driver as SPIR-V"));
static opt::opt<std::string>
    ReportFile("report", opt::desc("Write the findings to this file as JSON"));
static opt::opt<bool> ListBackends("list-backends",
                                   opt::desc("Only say what runs where"));

namespace hb::test {

static std::vector<Report> Recorded;
/// Never destroyed, since a driver may have shut down by then.
static auto *const Plain = new std::vector<Subject>;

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

/// The layer gives PoCL a CPU's library, by way of its own front end. Null if
/// the caller has left that out, or all such libraries.
static ExpectedBackend layerBackend() {
  std::vector<Target> Candidates;
  for (const Target &T : knownTargets())
    if (T.isCPU() && processorRuns(T) && is_contained(targetNames(), T.Name))
      Candidates.push_back(T);
  llvm::sort(Candidates, [](const Target &A, const Target &B) {
    return A.Needs.size() > B.Needs.size();
  });
  // PoCL may take the processor for an older one.
  std::string Reason;
  for (const Target &T : Candidates) {
    ExpectedBackend Runner = findBackend({"PoCL", T.Name});
    if (Runner)
      return Runner;
    Reason = toString(Runner.takeError());
  }
  if (Reason.empty() || isLeftOut("pocl-front-end"))
    return nullptr;
  return makeError(missing("pocl-front-end", Reason));
}

/// Whether a target that cannot run here need not. Hardware may be missing,
/// unless its target was asked for by name.
static bool isExcused(const std::string &Name) {
  const Target For = valueOrFail(findTarget(Name));
  if (For.architecture() == Architecture::SPIRV)
    return isLeftOut("pocl");
  if (!Targets.empty() || !isBuilt(For))
    return false;
  return For.architecture() == Architecture::NVPTX
             ? none_of(openCLDevices(),
                       [](const OpenCLDevice &Device) {
                         return Device.Description.ComputeCapability >= 80;
                       })
             : For.isCPU() && Runner::of(For).Emulator.empty() &&
                   !processorRuns(For);
}

/// Fails if one is missing that the caller has not left out.
static Error findSubjects() {
  Error Missing = Error::success();
  for (const std::string &Name : targetNames()) {
    ExpectedBackend Runner = findBackend(choiceFor(Name));
    if (Runner) {
      Plain->push_back({*Runner});
      outs() << Name << ": run on " << (*Runner)->Hardware << "\n";
      continue;
    }
    const std::string Reason = toString(Runner.takeError());
    if (isExcused(Name))
      outs() << Name << ": NOT RUN, " << Reason << "\n";
    else
      Missing = joinErrors(
          std::move(Missing),
          makeError(Name + " cannot run: " +
                    (Name == "spirv64" ? missing("pocl", Reason) : Reason)));
  }
  ExpectedBackend Layered = layerBackend();
  if (!Layered)
    return joinErrors(std::move(Missing), Layered.takeError());
  if (*Layered) {
    Plain->push_back({*Layered});
    outs() << "the layer: " << (*Layered)->Name << " on "
           << (*Layered)->Hardware << "\n";
  } else {
    outs() << "the layer: NOT RUN, as asked\n";
  }
  outs().flush();
  if (!Missing && Plain->empty())
    return makeError("none of the targets can run here");
  return Missing;
}

const std::vector<Subject> &plainSubjects() { return *Plain; }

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
  opt::ParseCommandLineOptions(Argc, Argv, "The execution suite\n");
  const ExitOnError Check("error: ");

  // A kernel that PoCL remembered would only fill the user's cache.
  const TempDir Cache = Check(TempDir::create());
  setenv("POCL_CACHE_DIR", Cache.path().c_str(), 0);

  Check(test::findSubjects());
  if (ListBackends)
    return 0;

  const int Status = RUN_ALL_TESTS();
  if (!testing::GTEST_FLAG(list_tests) &&
      testing::UnitTest::GetInstance()->test_to_run_count() == 0)
    Check(makeError("no test matches the filter"));
  if (!ReportFile.empty()) {
    std::string Text;
    raw_string_ostream OS(Text);
    printJSON(OS, test::Recorded);
    Check(writeFile(ReportFile, Text));
  }
  return Status;
}
