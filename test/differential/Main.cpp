//===- Main.cpp - Adding half changes nothing else ------------------------===//
//
// Runs scenarios on the bare driver and under the layer, and compares what they
// print. Observer.h has the method.
//
//===----------------------------------------------------------------------===//

#include "Observer.h"
#include "Subjects.h"

#include "support/Files.h"
#include "support/Installation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

#include <gtest/gtest.h>

#include <future>
#include <random>

using namespace hb;
using namespace hb::test;
namespace opt = llvm::cl;

static opt::opt<std::string> Device("device", opt::init("PoCL"),
                                    opt::desc("An index, or a part of a name"));
static opt::opt<unsigned>
    Sample("sample", opt::init(UINT_MAX),
           opt::desc("Run only so many of the optional scenarios"));
static opt::opt<unsigned>
    Seed("seed", opt::init(1),
         opt::desc("Chooses those, and mixes the builtins"));
static opt::opt<std::string>
    Without("without", opt::init("^$"),
            opt::desc("A regular expression for the declarations of builtins "
                      "that the driver itself cannot run"));
static opt::opt<std::string>
    Observe("observe", opt::desc("Print one scenario's transcript"));
static opt::opt<bool> AddHalf("add-half",
                              opt::desc("With a half kernel added"));

static llvm::ExitOnError Check("error: ");

static std::vector<Scenario> allScenarios() {
  // The build copies these from clang, so that the suite runs without it.
  auto Read = [](const char *Name) {
    return Check(readFile(libraryDirectory() + "-differential/" + Name));
  };
  const std::string Header = Read("opencl-c.h");
  std::vector<Scenario> List;
  addProgramScenarios(List);
  addMacroScenarios(List, Header + Read("macros.h"));
  const llvm::Regex LeftOut(Without);
  if (std::string Fault; !LeftOut.isValid(Fault))
    Check(makeError("--without: " + Fault));
  addBuiltinScenarios(List, Header, LeftOut, Seed);
  return List;
}

/// The lines of a transcript. A crash is one more thing to have in common, and
/// so is a kernel that never ends.
static std::vector<std::string> transcriptOf(const std::string &Name,
                                             bool WithHalf) {
  const TempDir Caches = Check(TempDir::create());
  llvm::Expected<ProcessResult> Result = runProcess(
      {thisBinary(), "--device=" + Device, "--seed=" + std::to_string(Seed),
       "--without=" + Without, "--observe=" + Name,
       WithHalf ? "--add-half" : "--add-half=false"},
      {.Environment = {"OPENCL_LAYERS=" + (WithHalf ? Check(findLayer()) : ""),
                       "HALF_BUILTINS_NO_CACHE=1", "CUDA_CACHE_DISABLE=1",
                       "POCL_CACHE_DIR=" + Caches.path()},
       .TimeLimit = std::chrono::minutes(3)});
  if (!Result)
    return {
        "crashed",
        llvm::StringRef(toString(Result.takeError())).rsplit(':').second.str()};
  EXPECT_EQ(Result->ExitCode, 0) << Result->Errors;
  const auto Lines = llvm::split(Result->Output, '\n');
  return {Lines.begin(), Lines.end()};
}

namespace {

class Differential : public testing::Test {
public:
  explicit Differential(std::string Name) : Name(std::move(Name)) {}

  void TestBody() override {
    auto Pending = std::async(std::launch::async, transcriptOf, Name, true);
    const std::vector<std::string> Bare = transcriptOf(Name, false);
    const std::vector<std::string> Layered = Pending.get();
    if (Bare.front() == "crashed")
      GTEST_SKIP() << "the bare driver crashes or hangs:" << Bare.back();
    // The manual lists this difference.
    if (llvm::StringRef(llvm::join(Bare, " "))
            .contains("version 2.0,but device"))
      GTEST_SKIP() << "the driver has no OpenCL C 2.0, and clang steps in";
    EXPECT_GT(Bare.size(), 1U);
    EXPECT_EQ(Bare.size(), Layered.size());
    unsigned Differences = 0;
    for (const auto &[Without, With] : llvm::zip(Bare, Layered))
      if (Without != With && ++Differences <= 8)
        ADD_FAILURE() << " bare: " << Without.substr(0, 600)
                      << "\n half: " << With.substr(0, 600);
  }

private:
  std::string Name;
};

} // namespace

int main(int Argc, char **Argv) {
  testing::InitGoogleTest(&Argc, Argv);
  opt::ParseCommandLineOptions(Argc, Argv, "The differential suite\n");
  std::vector<Scenario> List = allScenarios();
  if (!Observe.empty()) {
    const Observer O(Check(findOpenCLDevice(Device)), AddHalf);
    for (const Scenario &S : List)
      if (S.Name == Observe)
        Check(catchOpenCL(
            [&] { return S.Run(O), llvm::Error(llvm::Error::success()); }));
    return 0;
  }

  auto Way = Adapter::choose(Check(findOpenCLDevice(Device)).Description);
  if (llvm::errorToBool(Way.takeError()) || !(*Way)->isNative()) {
    const char *Reason = "the layer cannot use this driver's front end";
    if (!isLeftOut("pocl-front-end"))
      Check(makeError(missing("pocl-front-end", Reason)));
    llvm::outs() << "SKIPPED, as asked: " << Reason << "\n";
    return 0;
  }
  std::shuffle(List.begin(), List.end(), std::mt19937(Seed));
  unsigned Optional = 0;
  for (const Scenario &S : List)
    if (S.IsAlwaysRun || Optional++ < Sample)
      testing::RegisterTest("Differential", S.Name.c_str(), nullptr, nullptr,
                            __FILE__, __LINE__,
                            [&S] { return new Differential(S.Name); });
  return RUN_ALL_TESTS();
}
