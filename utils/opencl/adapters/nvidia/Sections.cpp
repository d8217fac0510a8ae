//===- Sections.cpp - The parts of a prelude that a program needs ---------===//

#include "opencl/adapters/nvidia/Sections.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

std::string selectSections(ArrayRef<StringRef> Texts, const Words &Used) {
  SmallVector<StringRef> Sections, Chosen;
  for (const StringRef Text : Texts)
    Text.split(Sections, SectionMark, -1, /*KeepEmpty=*/false);
  // A section spells out the names of those that it needs.
  Words Called;
  for (const StringRef Section : reverse(Sections)) {
    const auto [Names, Body] = Section.split('\n');
    if (any_of(split(Names, ' '), [&](StringRef Name) {
          return Used.maySpell(Name) || Called.contain(Name);
        })) {
      Called.add(Body);
      Chosen.push_back(Body);
    }
  }
  return join(reverse(Chosen), "");
}

} // namespace hb
