//===- Verify.cpp - half-builtins verify ----------------------------------===//

#include "support/Error.h"
#include "tools/cli/Command.h"
#include "verify/Catalog.h"
#include "verify/Sweep.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace hb;

static Expected<int> run(const Arguments &);

static Command Verify("verify", "Check the half builtins of a device", run, R"(
Compares results with MPFR's. The exit code is 1 if one is in breach: for our
library, if it is not correctly rounded; with --native, if it is outside the
bounds of the OpenCL C specification.

  half-builtins verify
  half-builtins verify --device intel --native 'exp*' log
  half-builtins verify --target x86_64-v3 --exhaustive pow
)");

static cl::list<std::string>
    Patterns(cl::Positional, cl::desc("[function or family, or a glob]..."),
             Verify.option());
static cl::opt<std::string>
    Device("device", cl::value_desc("number or name"),
           cl::desc("The OpenCL device (default: the first that can be used)"),
           Verify.option());
static cl::opt<bool>
    Native("native", cl::desc("Check the device's own builtins, not ours"),
           Verify.option());
static cl::list<std::string> Targets(
    "target", cl::CommaSeparated, cl::value_desc("names"),
    cl::desc(
        "The libraries to check; those for CPUs and amdgcn need no device"),
    Verify.option());
static cl::opt<bool>
    SkipUnavailable("skip-unavailable",
                    cl::desc("Pass over targets that cannot run here"),
                    Verify.option());
static cl::opt<bool>
    SPIRV("spirv", cl::desc("Use SPIR-V even if the device takes bitcode"),
          Verify.option());
static cl::opt<bool> Exhaustive(
    "exhaustive",
    cl::desc("Try all 2^32 inputs of the functions that have so many"),
    Verify.option());
static cl::list<unsigned> Widths(
    "width", cl::CommaSeparated, cl::value_desc("lanes"),
    cl::desc("The vector widths (default: all, or 16 with --exhaustive)"),
    Verify.option());
static cl::opt<bool> Kernels(
    "kernels",
    cl::desc("Give each overload a kernel of its own, as a program would"),
    Verify.option());
static cl::opt<bool> JSON("json", cl::desc("Print JSON instead of a table"),
                          Verify.option());

/// Redraws a bar on a terminal. A log gets a line for every twentieth.
static void showProgress(const std::string &Activity, double Done) {
  constexpr int Length = 20;
  static int Shown = -1;
  const int Filled = int(Done * Length);
  const bool IsTerminal = errs().is_displayed();
  if (std::exchange(Shown, Filled) == Filled && !IsTerminal && Done < 1)
    return;
  errs() << (IsTerminal ? "\r\033[K[" : "[") << std::string(Filled, '#')
         << std::string(Length - Filled, ' ')
         << format("] %5.1f%% ", 100 * Done) << Activity
         << (IsTerminal && Done < 1 ? "" : "\n");
}

static Expected<Cases> chooseCases() {
  Cases All = allCases();
  // OpenCL does not ask a device for these.
  if (Native)
    erase_if(All, [](const Case &C) { return C.Family == "activation"; });
  Expected<Cases> List =
      Patterns.empty() ? std::move(All) : selectCases(std::move(All), Patterns);
  if (!List || !Exhaustive)
    return List;
  Cases Long = exhaustiveCases(std::move(*List));
  if (Long.empty())
    return makeError("--exhaustive is for functions of two arguments and for "
                     "conversions from 32 bits; those of one half get every "
                     "input without it");
  return Long;
}

static Expected<std::vector<Subject>> chooseSubjects() {
  if (Native && (SPIRV || !Targets.empty()))
    return makeError("--native uses no library of ours, so it goes with "
                     "neither --target nor --spirv");
  for (const unsigned Width : Widths)
    if (!is_contained(AllWidths, Width))
      return makeError("--width must be 1, 2, 3, 4, 8 or 16, not " +
                       Twine(Width));
  for (const std::string &Name : Targets)
    if (Error Unknown = findTarget(Name).takeError())
      return Unknown;

  Subject Common{.Runner = {}, .Widths = Widths, .MayNotBuild = Native};
  if (Exhaustive && Widths.empty())
    Common.Widths = {16};
  if (Kernels)
    Common.Flags = {OwnKernels};
  if (Native)
    Common.Under.Terms = Contract::Specification;
  std::vector<Subject> Subjects;
  for (const std::string &Name :
       Targets.empty() ? Arguments{""} : Arguments(Targets)) {
    Error Failure =
        findBackend({Device, Name, SPIRV, Native}).moveInto(Common.Runner);
    if (!Failure)
      Subjects.push_back(Common);
    else if (SkipUnavailable)
      WithColor::note() << "skipping " << Name << ": "
                        << toString(std::move(Failure)) << "\n";
    else
      return Failure;
  }
  if (Subjects.empty())
    return makeError("none of the targets can run here");
  return Subjects;
}

static Expected<int> run(const Arguments &) {
  Expected<Cases> List = chooseCases();
  if (!List)
    return List.takeError();
  Expected<std::vector<Subject>> Subjects = chooseSubjects();
  if (!Subjects)
    return Subjects.takeError();
  Expected<std::vector<Report>> Reports = sweep(*List, *Subjects, showProgress);
  if (!Reports)
    return Reports.takeError();
  if (Reports->front().Rows.empty())
    return makeError("none of these functions has an overload to check");

  if (JSON)
    printJSON(outs(), *Reports);
  else
    interleave(
        *Reports, [](const Report &R) { printTable(outs(), R); },
        [] { outs() << "\n"; });
  return any_of(*Reports, [](const Report &R) { return R.total().Breaches; });
}
