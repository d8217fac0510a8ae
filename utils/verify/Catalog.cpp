//===- Catalog.cpp - The cases that cover the library ---------------------===//

#include "verify/Catalog.h"

#include "support/Spelling.h"

#include "llvm/ADT/STLExtras.h"

#include <fnmatch.h>
#include <set>

using namespace llvm;

namespace hb {

Cases allCases() {
  Cases List;
  addTableCases(List);
  addVectorCases(List);
  addConversionCases(List);
  addMemoryCases(List);
  addOperatorCases(List);
  return List;
}

Expected<Cases> selectCases(Cases List,
                            const std::vector<std::string> &Patterns) {
  std::set<std::string> Known;
  std::set<std::string> Unmatched(Patterns.begin(), Patterns.end());
  auto IsSelected = [&](const Case &Owner, const Probe &P) {
    const std::string Name = P.Function.substr(0, P.Function.find('('));
    bool Selected = false;
    for (const std::string &Candidate : {Name, P.Function, Owner.Family}) {
      Known.insert(Candidate);
      for (const std::string &Pattern : Patterns)
        if (fnmatch(Pattern.c_str(), Candidate.c_str(), 0) == 0) {
          Unmatched.erase(Pattern);
          Selected = true;
        }
    }
    return Selected;
  };
  for (Case &C : List)
    std::erase_if(C.Probes, [&](const Probe &P) { return !IsSelected(C, P); });
  if (!Unmatched.empty())
    return unknownName("function", *Unmatched.begin(),
                       std::vector(Known.begin(), Known.end()));
  std::erase_if(List, [](const Case &C) { return C.Probes.empty(); });
  return List;
}

Cases exhaustiveCases(Cases List) {
  std::erase_if(List, [](const Case &C) { return !C.ExhaustiveInputs; });
  for (Case &C : List)
    C.Inputs = C.ExhaustiveInputs.value_or(C.Inputs);
  return List;
}

std::array<std::pair<std::string, Rounding>, 5>
roundingModes(Rounding Default) {
  return {{{"", Default},
           {"_rte", Rounding::NearestEven},
           {"_rtz", Rounding::TowardZero},
           {"_rtp", Rounding::Upward},
           {"_rtn", Rounding::Downward}}};
}

} // namespace hb
