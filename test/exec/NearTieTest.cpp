//===- NearTieTest.cpp - The pairs that samples would miss ----------------===//

#include "Suite.h"

#include "verify/reference/NearTies.h"

using namespace hb;
using namespace hb::test;

namespace {

TEST(NearTies, AreRoundedCorrectly) {
  Cases List = exhaustiveCases(
      valueOrFail(selectCases(allCases(), {"atan2", "atan2pi", "hypot", "pow",
                                           "pown", "powr", "rootn"})));
  ASSERT_EQ(List.size(), 7U);
  std::map<std::string, std::vector<Operands>> Found;
  for (Case &C : List) {
    const std::string &Name = C.Probes.front().Function;
    auto [Entry, IsNew] = Found.try_emplace(Name == "powr" ? "pow" : Name);
    std::vector<Operands> &Pairs = Entry->second;
    if (IsNew)
      Pairs = nearTies(Entry->first);
    ASSERT_GT(Pairs.size(), 100U) << Name;
    C.Inputs = {Pairs.size(),
                [&Pairs](uint64_t I) { return Pairs[I % Pairs.size()]; }};
  }
  std::vector<Subject> Subjects = plainSubjects();
  for (Subject &S : Subjects)
    S.Widths = {1, 8};
  expectRight(List, Subjects);
}

} // namespace
