//===- Sections.cpp - The parts of a prelude that a program needs ---------===//

#include "route/Sections.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

/// Whether \p Name is one of the words, or macros may paste it together.
static bool maySpell(const Words &Used, StringRef Name) {
  if (Used.contain(Name) || Used.HasComputedInclude)
    return true;
  for (size_t Length = 1; Used.Pastes && Length < Name.size(); ++Length)
    if (Used.contain(Name.take_front(Length)) &&
        maySpell(Used, Name.drop_front(Length)))
      return true;
  return false;
}

std::string selectSections(StringRef Text, const Words &Used) {
  SmallVector<StringRef> Sections, Chosen;
  Text.split(Sections, SectionMark, -1, /*KeepEmpty=*/false);
  // A section spells out the names of those that it needs.
  Words Called;
  for (const StringRef Section : reverse(Sections)) {
    const auto [Names, Body] = Section.split('\n');
    if (any_of(split(Names, ' '), [&](StringRef Name) {
          return maySpell(Used, Name) || Called.contain(Name);
        })) {
      Called.add(Body);
      Chosen.push_back(Body);
    }
  }
  return join(reverse(Chosen), "");
}

} // namespace hb
