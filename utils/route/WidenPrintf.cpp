//===- WidenPrintf.cpp - Print half vectors as float vectors --------------===//

#include "route/WidenPrintf.h"

#include "route/Words.h"
#include "toolchain/Format.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace hb {

/// Takes an argument off \p Text, up to the comma or parenthesis that ends it.
static StringRef takeArgument(StringRef &Text) {
  const StringRef Start = Text;
  for (int Depth = 0; !(Text = afterComments(Text)).empty();) {
    const char First = Text.front();
    if (Depth == 0 && (First == ',' || First == ')'))
      break;
    Depth += (First == '(') - (First == ')');
    Text = First == '"' || First == '\''
               ? afterLiteral(Text.drop_front(), First)
               : Text.drop_front();
  }
  return Start.drop_back(Text.size());
}

std::string widenPrintf(StringRef Source) {
  const Regex HalfVector("(%[-+ #0-9.]*v[0-9]+h)([aAeEfFgG])");
  std::string Result;
  for (size_t At = 0; (At = Source.find("printf")) != StringRef::npos;) {
    StringRef Rest = afterComments(Source.drop_front(At + strlen("printf")));
    const bool IsCall = Rest.consume_front("(");
    Result += Source.drop_back(Rest.size());
    Source = Rest;
    if (!IsCall)
      continue;

    const StringRef Format = takeArgument(Source);
    // A doubled percent sign starts no conversion.
    std::vector<std::string> Pieces;
    for (const StringRef Piece : split(Format, "%%"))
      for (std::string &Text = Pieces.emplace_back(Piece);
           HalfVector.match(Text);)
        Text = HalfVector.sub("\\1l\\2", Text);
    Result += join(Pieces, "%%");
    for (const unsigned Lanes : splitHalfVectors(Format).Lanes) {
      if (!Source.consume_front(","))
        break;
      const std::string Argument = takeArgument(Source).str();
      Result += Lanes == 0
                    ? "," + Argument
                    : ",convert_float" + utostr(Lanes) + "(" + Argument + ")";
    }
  }
  return Result + Source.str();
}

} // namespace hb
