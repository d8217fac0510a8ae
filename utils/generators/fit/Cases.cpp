//===- Cases.cpp - The inputs that a fit must get right -------------------===//

#include "generators/fit/Cases.h"

#include "verify/reference/Half.h"
#include "verify/reference/NearTies.h"

namespace hb::fit {

std::vector<Case> casesOf(const Reference &Builtin) {
  std::vector<Operands> Inputs;
  if (Builtin.Shape == "H_H")
    for (uint64_t X = 0; X <= UINT16_MAX; ++X)
      Inputs.push_back({X});
  else
    Inputs = nearTies(Builtin.Name);
  std::vector<Case> All;
  for (const Operands &In : Inputs) {
    const auto Bits = uint16_t(Builtin.Evaluate(In).Value);
    All.push_back({uint32_t(In[0]), uint32_t(In[1]),
                   isHalfNaN(Bits) ? HalfQuietNaN : Bits});
  }
  return All;
}

} // namespace hb::fit
