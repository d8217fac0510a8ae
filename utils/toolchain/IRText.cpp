//===- IRText.cpp - Questions about, and edits to, textual IR -------------===//

#include "toolchain/IRText.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb::ir {

/// The first global that \p Line names, without its quotes.
static StringRef symbolIn(StringRef Line) {
  return Line.split('@').second.split('(').first.trim('"');
}

std::vector<std::string> undefinedFunctions(StringRef IR) {
  std::vector<std::string> Symbols;
  for (StringRef Line : split(IR, '\n'))
    if (Line.consume_front("declare ") && !Line.contains(" @llvm."))
      Symbols.push_back(symbolIn(Line).str());
  return Symbols;
}

std::string withPlainCallingConvention(StringRef IR) {
  std::string Result;
  for (StringRef Line : split(IR, '\n')) {
    // A convention comes before any name or string on its line.
    StringRef Keywords = Line.take_front(Line.find_first_of("@\""));
    for (StringRef Convention : {" spir_kernel", " spir_func"})
      if (size_t At = Keywords.find(Convention); At != StringRef::npos) {
        Result += Line.take_front(At);
        Line = Line.drop_front(At + Convention.size());
      }
    Result += Line;
    Result += '\n';
  }
  return Result;
}

std::string withTriple(StringRef IR, StringRef Triple) {
  StringRef Key = "\ntarget triple = \"";
  auto [Before, After] = IR.split(Key);
  return (Before + Key + Triple + "\"" + After.split('"').second).str();
}

} // namespace hb::ir
