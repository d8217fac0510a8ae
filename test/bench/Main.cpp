//===- Main.cpp - half-builtins-bench -------------------------------------===//
//
// Times the library beside its peers. docs/performance.md gives the method.
//
//===----------------------------------------------------------------------===//

#include "bench/Suites.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Installation.h"
#include "support/Spelling.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"

using namespace llvm;
using namespace hb;
using namespace hb::bench;

namespace {

struct Options {
  cl::OptionCategory Category{"Benchmark options"};
  cl::list<std::string> Functions{
      cl::Positional, cl::cat(Category),
      cl::desc("[function | transcendental | math | fast | activation | "
               "conversion]...")};
  cl::list<std::string> Suites{"suite", cl::CommaSeparated, cl::cat(Category),
                               cl::desc("Only these of cpu, arrays, opencl, "
                                        "programs, nvidia, amdgcn and link")};
  cl::list<std::string> Targets{"target", cl::CommaSeparated, cl::cat(Category),
                                cl::desc("Only these targets")};
  cl::list<std::string> Forms{
      "form", cl::CommaSeparated, cl::cat(Category),
      cl::desc("Only these forms, such as half16 or streaming")};
  cl::list<std::string> WholeKernels{
      "kernel", cl::CommaSeparated, cl::cat(Category),
      cl::desc("Only these kernels of the suite programs, such as gemv")};
  cl::opt<unsigned> Repetitions{
      "repetitions", cl::init(20), cl::cat(Category),
      cl::desc("Timings of each kernel, of which the fastest counts (20)")};
  cl::opt<bool> NoCheck{"no-check", cl::cat(Category),
                        cl::desc("Do not check the results")};
  cl::opt<std::string> Kernels{
      "kernels", cl::value_desc("folder"), cl::cat(Category),
      cl::desc("The compiled kernels (lib/half-builtins-bench of the build)")};
  cl::opt<std::string> Json{"json", cl::value_desc("file"), cl::cat(Category),
                            cl::desc("Also write the results as JSON")};
  cl::opt<std::string> Chart{"chart", cl::value_desc("file"), cl::cat(Category),
                             cl::desc("Also draw the summary's ratios as SVG")};
  cl::list<std::string> From{
      "from", cl::CommaSeparated, cl::value_desc("file"), cl::cat(Category),
      cl::desc("Report earlier JSON results instead of measuring")};
};

/// Keeps the items that go by one of the \p Wanted names, if any is given.
template <typename T, typename NamesOf>
Error select(std::vector<T> &Items, StringRef Kind,
             ArrayRef<std::string> Wanted, NamesOf Names) {
  std::vector<std::string> Known;
  for (const T &Item : Items)
    for (const std::string &Name : Names(Item))
      if (!is_contained(Known, Name))
        Known.push_back(Name);
  for (const std::string &Name : Wanted)
    if (!is_contained(Known, Name))
      return unknownName(Kind, Name, Known);
  if (!Wanted.empty())
    erase_if(Items, [&](const T &Item) {
      return none_of(Names(Item), [&](const std::string &Name) {
        return is_contained(Wanted, Name);
      });
    });
  return Error::success();
}

Error selectContests(std::vector<Contest> &Contests, const Options &Opts) {
  auto By = [&](StringRef Kind, ArrayRef<std::string> Wanted,
                std::string Table::*Field) {
    return select(Contests, Kind, Wanted, [&](const Contest &C) {
      return std::array{C.Results.*Field};
    });
  };
  if (Error E = By("suite", Opts.Suites, &Table::Suite))
    return E;
  if (Error E = By("target", Opts.Targets, &Table::Target))
    return E;
  return By("form", Opts.Forms, &Table::Form);
}

Error measure(Contest &C, Session &S) {
  auto *Suite = StringSwitch<Error (*)(Contest &, Session &)>(C.Results.Suite)
                    .Case("cpu", measureCpu)
                    .Case("arrays", measureArrays)
                    .Case("opencl", measureOpenCL)
                    .Case("programs", measurePrograms)
                    .Case("nvidia", measureNvidia)
                    .Case("amdgcn", countAmdgcn)
                    .Case("link", measureLinkTime)
                    .Default(nullptr);
  if (!Suite)
    return makeError("the manifest has an unknown suite, " + C.Results.Suite);
  return Suite(C, S);
}

std::string kernelFolder(const Options &Opts) {
  return Opts.Kernels.empty() ? libraryDirectory() + "-bench"
                              : Opts.Kernels.getValue();
}

Expected<std::vector<Contest>> readContests(const Options &Opts) {
  if (Opts.From.empty())
    return readManifest(kernelFolder(Opts));
  std::vector<Contest> Contests;
  for (const std::string &Path : Opts.From) {
    auto Tables = readTables(Path);
    if (!Tables)
      return Tables.takeError();
    for (Table &T : *Tables)
      Contests.push_back({std::move(T)});
  }
  return Contests;
}

} // namespace

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  Options Opts;
  cl::HideUnrelatedOptions(Opts.Category);
  cl::ParseCommandLineOptions(Argc, Argv,
                              "Times half-builtins beside its peers\n");
  ExitOnError Exit("half-builtins-bench: error: ");
  if (Opts.Repetitions == 0)
    Exit(makeError("--repetitions must be at least 1"));
  if (!Opts.From.empty() && !Opts.Functions.empty())
    Exit(makeError("--from reports whole tables, so it takes no functions"));

  std::vector<Case> Cases = allCases();
  Exit(select(Cases, "function", Opts.Functions, [](const Case &C) {
    return std::array{C.Id, C.Title, StringRef(C.Family).lower()};
  }));
  std::vector<Contest> Contests = Exit(readContests(Opts));
  Exit(selectContests(Contests, Opts));

  std::vector<std::string> Kernels = wholeKernels();
  Exit(select(Kernels, "kernel", Opts.WholeKernels,
              [](const std::string &Name) { return std::array{Name}; }));
  if (Opts.From.empty() && any_of(Contests, [](const Contest &C) {
        return C.Results.Suite == "programs";
      }))
    Exit(loadLayer());

  Session S(std::move(Cases), std::move(Kernels), Opts.Repetitions,
            !Opts.NoCheck);
  auto Report = [&](const char *Part, ArrayRef<Table> Tables) {
    return Exit(runTool({"python3", kernelFolder(Opts) + "/report.py", Part},
                        {.Input = toJSON(Tables)}))
        .Output;
  };
  std::vector<Table> Tables;
  for (Contest &C : Contests) {
    if (Opts.From.empty() && C.Results.Skipped.empty())
      Exit(measure(C, S));
    Tables.push_back(std::move(C.Results));
    // Rewritten each time, so that a later failure loses nothing.
    if (!Opts.Json.empty())
      Exit(writeFile(Opts.Json, toJSON(Tables)));
    outs() << Report("tables", Tables.back());
    outs().flush();
  }
  outs() << Report("summary", Tables);
  if (!Opts.Chart.empty())
    Exit(writeFile(Opts.Chart, Report("chart", Tables)));
}
