//===- SweepTest.cpp - Every builtin against the reference ----------------===//

#include "Suite.h"

#include "support/Installation.h"
#include "support/Processor.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"

using namespace hb;
using namespace hb::test;

static llvm::cl::opt<bool>
    Thorough("thorough", llvm::cl::desc("Try all compiler flags everywhere"));

namespace {

/// The ways in which a user may compile a kernel. Each is tried at another
/// width, since all of them at all widths would take too long to compile.
std::vector<Subject> withUserFlags(const Subject &Plain,
                                   const std::string &Family) {
  const std::shared_ptr<Backend> &Runner = Plain.Runner;
  // From 2.0 on, pointer arguments are in the generic address space.
  // NVIDIA's compiler would leave an unoptimized half3 to clang.
  const unsigned Odd = Runner->Name.starts_with("nvptx") ? 8 : 3;
  std::vector<Subject> Ways = {{Runner, {"-O0", "-cl-std=CL2.0"}, {}, {Odd}}};
  if (Family == "memory")
    return Ways;
  Ways.push_back({.Runner = Runner,
                  .Flags = {"-O3", "-cl-mad-enable", "-ffp-contract=fast"},
                  .Widths = {1},
                  .Inline = true});
  // Relaxed math changes the operators, as it is meant to.
  if (Family == "operator")
    return Ways;
  Ways.push_back(
      {Runner, {"-cl-fast-relaxed-math"}, {.FiniteOnly = true}, {2}});
  Ways.push_back(
      {Runner, {"-cl-denorms-are-zero"}, {.FlushesFloats = true}, {4}});
  if (Family == "fast" && Runner->HasWholeLibrary)
    Ways.push_back({Runner, {"-cl-std=CLC++"}, {}, {1}});
  return Ways;
}

const std::vector<std::string> &familyNames() {
  static std::vector<std::string> Names;
  if (Names.empty())
    for (const Case &C : allCases())
      if (!llvm::is_contained(Names, C.Family))
        Names.push_back(C.Family);
  return Names;
}

class Family : public testing::TestWithParam<std::string> {};

TEST_P(Family, IsRightEverywhere) {
  std::vector<Subject> Subjects = plainSubjects();
  // The flags take turns, so that each target meets all of them in some family.
  size_t Turn = llvm::find(familyNames(), GetParam()) - familyNames().begin();
  for (const Subject &Plain : plainSubjects()) {
    const std::vector<Subject> Ways = withUserFlags(Plain, GetParam());
    if (Thorough)
      llvm::append_range(Subjects, Ways);
    else
      Subjects.push_back(Ways[Turn++ % Ways.size()]);
  }

  // A driver's front end gets a library that has run at every width already,
  // and with emulated instructions all widths take minutes.
  for (Subject &S : Subjects) {
    if (Thorough || !S.Widths.empty())
      continue;
    const Target For = valueOrFail(findTarget(S.Runner->Name));
    if (!S.Runner->HasWholeLibrary && For.isCPU())
      S.Widths = {1, 16};
    else if (For.isCPU() && (For.Needs.empty() || !processorRuns(For)))
      S.Widths = {1, 8};
  }

  Cases List = allCases();
  std::erase_if(List, [](const Case &C) { return C.Family != GetParam(); });
  record(expectRight(List, Subjects));
}

INSTANTIATE_TEST_SUITE_P(, Family, testing::ValuesIn(familyNames()),
                         [](const auto &Info) { return Info.param; });

} // namespace
