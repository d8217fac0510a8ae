//===- Spelling.cpp - Suggestions for misspelt names ----------------------===//

#include "support/Spelling.h"

#include "support/Error.h"

#include "llvm/ADT/StringExtras.h"

#include <algorithm>

using namespace llvm;

namespace hb {

Error unknownName(StringRef Kind, StringRef Name, ArrayRef<std::string> Known) {
  constexpr size_t LongestList = 12;
  std::string Lower = Name.lower();
  // Swapped letters are two edits. Among equals, prefer the same letters.
  auto Distance = [&](StringRef Candidate) {
    bool Reordered = std::ranges::is_permutation(Lower, Candidate);
    return 2 * Candidate.edit_distance(Lower) - (Reordered ? 3.0 : 0.0);
  };
  const std::string *Nearest = std::ranges::min_element(Known, {}, Distance);

  std::string Message = ("unknown " + Kind + " '" + Name + "'").str();
  if (Nearest != Known.end() && StringRef(*Nearest).edit_distance(Lower) <=
                                    std::max<size_t>(2, Name.size() / 3))
    Message += "; did you mean '" + *Nearest + "'?";
  else if (!Known.empty() && Known.size() <= LongestList)
    Message += "; choose from " + join(Known, ", ");
  return makeError(Message);
}

} // namespace hb
