//===- Main.cpp - half-builtins-fit ---------------------------------------===//
//
// Generates the files under constants/. For each builtin it finds the cheapest
// degree and exceptional cases that leave no input misrounded.
//
//===----------------------------------------------------------------------===//

#include "generators/fit/Recipes.h"
#include "generators/fit/Search.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Spelling.h"
#include "support/Target.h"
#include "verify/reference/Half.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/InitLLVM.h"

#include <optional>

using namespace llvm;
using namespace hb;
using namespace hb::fit;

static cl::OptionCategory Category("half-builtins-fit options");
static cl::list<std::string> Names(cl::Positional, cl::desc("[builtin...]"),
                                   cl::cat(Category));
static cl::opt<std::string>
    Sources("source", cl::init("."), cl::value_desc("folder"),
            cl::desc("The top of the source tree (default: here)"),
            cl::cat(Category));
static cl::opt<std::string>
    HardwareTarget("target", cl::value_desc("name"),
                   cl::desc("Fit the constants of a target that uses hardware "
                            "approximations, on that hardware"),
                   cl::cat(Category));
static cl::opt<bool>
    Check("check", cl::desc("Write nothing; fail if a file would change"),
          cl::cat(Category));

static cl::opt<unsigned>
    Generations("generations", cl::init(800),
                cl::desc("How long to search at each degree (default: 800)"),
                cl::cat(Category));

static ExitOnError ExitOnErr("half-builtins-fit: ");

static constexpr unsigned MostExtraDegrees = 4;
/// The size of `exceptional_cases` in math/kernels/constants.h.
static constexpr size_t MostExceptionalCases = 8;

/// Lists a miss once if its negated input misses in the same way, and all do.
static ExceptionalCases exceptionalCasesFor(ArrayRef<Miss> Misses) {
  ExceptionalCases Result;
  for (const Miss &M : Misses)
    Result.List.push_back(
        {uint16_t(M.Input.X), uint16_t(M.Got ^ M.Input.Wanted)});
  Result.EitherSign = all_of(Result.List, [&](const ExceptionalCase &C) {
    return any_of(Result.List, [&](const ExceptionalCase &Other) {
      return Other.Input == (C.Input ^ HalfSignBit) && Other.Flip == C.Flip;
    });
  });
  if (Result.EitherSign)
    erase_if(Result.List,
             [](const ExceptionalCase &C) { return C.Input & HalfSignBit; });
  return Result;
}

/// Whether exceptional cases can mend \p S. They cannot name a zero or a NaN.
static bool isCorrectable(const Reference &Builtin, const Solution &S) {
  if (Builtin.Shape != "H_H")
    return S.Misses.empty();
  return S.Misses.size() <= 2 * MostExceptionalCases &&
         exceptionalCasesFor(S.Misses).List.size() <= MostExceptionalCases &&
         none_of(S.Misses, [](const Miss &M) {
           return isHalfNaN(M.Input.X) || halfToFloat(M.Input.X) == 0;
         });
}

using Fit = std::pair<Constants, Solution>;

/// Searches from one variant of the seed after another, until one has no miss.
static Expected<Fit> searchVariants(Probe &P, const Recipe &R, unsigned Degree,
                                    ArrayRef<Case> Cases) {
  std::optional<Fit> Best;
  for (unsigned Variant = 0; Variant < Recipe::Variants; ++Variant) {
    Constants Seed = R.seed(Degree, Variant);
    if (Best &&
        (Best->second.Misses.empty() || Best->first.values() == Seed.values()))
      break;
    Expected<Solution> S = search(P, Seed, Cases, Generations);
    if (!S)
      return S.takeError();
    if (!Best || S->Misses.size() < Best->second.Misses.size())
      Best.emplace(std::move(Seed), std::move(*S));
  }
  return std::move(*Best);
}

/// The comment that opens a generated file, and names the command for it.
static std::string banner(const Probe &P, const Recipe &R) {
  const bool IsPortable = HardwareTarget.empty();
  return "// Generated " + (IsPortable ? "from MPFR" : "on " + P.deviceName()) +
         ". Do not edit. To regenerate, run:\n//   half-builtins-fit " +
         (IsPortable ? "" : "--target " + HardwareTarget + " ") + R.Builtin +
         "\n\n";
}

static Expected<std::string> generate(Probe &P, const Recipe &R) {
  const Reference *Found = findReference(R.Builtin);
  if (!Found || Found->Family == "Fast") {
    // Estimates have an error bound to meet, and no rounding to get right.
    const Constants Seed = R.seed(R.Degree);
    return banner(P, R) + Seed.header(Seed.values(), nullptr);
  }

  const Reference &Builtin = *Found;
  const std::vector<Case> Cases = casesOf(Builtin);
  std::optional<std::string> Header;
  size_t LowestCost = SIZE_MAX, PreviousSize = SIZE_MAX;
  for (unsigned Degree = R.Degree; Degree <= R.Degree + MostExtraDegrees;
       ++Degree) {
    // An exceptional case takes about as long as a coefficient.
    const Constants First = R.seed(Degree);
    const size_t Size = First.Coefficients.size();
    if (Size > LowestCost || Size == std::exchange(PreviousSize, Size))
      break;
    if (Error E = P.load(Builtin, First))
      return E;
    Expected<Fit> Best = searchVariants(P, R, Degree, Cases);
    if (!Best)
      return Best.takeError();
    const auto &[Seed, S] = *Best;
    errs() << R.Builtin << ", degree " << Degree << ": " << S.Misses.size()
           << " of " << Cases.size() << " inputs misrounded";
    for (const Miss &M : ArrayRef<Miss>(S.Misses).take_front(4))
      errs() << format(", %#06x to %#06x", M.Input.X, M.Got);
    errs() << '\n';
    if (!isCorrectable(Builtin, S))
      continue;
    const ExceptionalCases Fixes = exceptionalCasesFor(S.Misses);
    if (Size + Fixes.List.size() <= LowestCost) {
      LowestCost = Size + Fixes.List.size();
      Header = Seed.header(S.Values, Builtin.Shape == "H_H" ? &Fixes : nullptr);
    }
  }
  if (!Header)
    return makeError("no degree of " + R.Builtin +
                     " leaves few enough inputs to correct");
  return banner(P, R) + *Header;
}

static std::string libraryFolder() {
  return Sources + (HardwareTarget.empty() ? "/generic/lib"
                                           : "/targets/" + HardwareTarget);
}

/// What two runs must agree on. The first line names the card, and any card of
/// the target gives the same constants.
static std::string substanceOf(StringRef Header) {
  std::string Text = Header.split('\n').second.str();
  std::erase(Text, '\r');
  return Text;
}

static Error update(Probe &P, const Recipe &R) {
  Expected<std::string> Header = generate(P, R);
  if (!Header)
    return Header.takeError();
  const std::string Folder = libraryFolder() + "/constants";
  const std::string Path = Folder + "/" + R.Builtin + ".h";
  if (!Check) {
    if (const std::error_code Failure = sys::fs::create_directory(Folder))
      return createFileError(Folder, Failure);
    return writeFile(Path, *Header);
  }
  Expected<std::string> Committed = readFile(Path);
  if (!Committed)
    return Committed.takeError();
  if (substanceOf(*Committed) != substanceOf(*Header))
    return makeError(Path + " would change");
  return Error::success();
}

int main(int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  cl::HideUnrelatedOptions(Category);
  cl::ParseCommandLineOptions(
      Argc, Argv, "Generates the constants of the named builtins, or of all\n");

  const std::vector<Recipe> All =
      recipes(HardwareTarget.empty() ? Kernels::Polynomial : Kernels::Hardware);
  std::vector<std::string> Known;
  Known.reserve(All.size());
  for (const Recipe &R : All)
    Known.push_back(R.Builtin);
  for (const std::string &Name : Names)
    if (!is_contained(Known, Name))
      ExitOnErr(unknownName("builtin", Name, Known));

  if (!HardwareTarget.empty() &&
      !ExitOnErr(findTarget(HardwareTarget)).isForOneProcessor())
    ExitOnErr(makeError(
        HardwareTarget +
        " has no kernels of its own, so it uses the generic constants"));

  // With exact primitives all targets agree, so the one that PoCL runs will do.
  const std::unique_ptr<Probe> P = ExitOnErr(Probe::open(
      HardwareTarget.empty() ? "spirv64" : HardwareTarget.getValue(), Sources));
  Error Failures = Error::success();
  for (const Recipe &R : All)
    if (Names.empty() || is_contained(Names, R.Builtin))
      Failures = joinErrors(std::move(Failures), update(*P, R));
  ExitOnErr(std::move(Failures));
}
