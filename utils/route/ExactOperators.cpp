//===- ExactOperators.cpp - Mend the half operators in NVIDIA's PTX -------===//

#include "route/ExactOperators.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace hb {

std::string withExactOperators(StringRef PTX) {
  std::vector<std::string> Lines;
  // The float registers of this function that hold a half.
  StringSet<> Widened;
  for (const StringRef Line : split(PTX, '\n')) {
    if (Line == "}")
      Widened.clear();
    SmallVector<StringRef> Words;
    SplitString(Line, Words, " \t,;");
    Lines.push_back(Line.str());
    if (Words.size() < 3)
      continue;

    const auto [Head, Tail] = Words[0].split(".ftz");
    std::string Opcode = (Head + Tail).str();
    const auto Inputs = drop_begin(Words, 2);
    // The front end names its half registers %h and %hh.
    if (any_of(Words,
               [](StringRef Word) { return Word.take_front(2) == "%h"; })) {
      if (Opcode == "cvt.f32.f16")
        Widened.insert(Words[1]);
      if (Opcode.starts_with("mul.f16"))
        Opcode.insert(3, ".rn");
    } else if ((Opcode == "div.full.f32" || Opcode == "rcp.approx.f32") &&
               all_of(Inputs, [&](StringRef Word) {
                 return Widened.contains(Word) || isDigit(Word.front());
               })) {
      Opcode = Opcode.substr(0, 3) + ".rn.f32";
    } else {
      continue;
    }
    Lines.back().replace(Words[0].data() - Line.data(), Words[0].size(),
                         Opcode);
  }
  return join(Lines, "\n");
}

} // namespace hb
