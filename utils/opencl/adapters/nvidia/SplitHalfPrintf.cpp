//===- SplitHalfPrintf.cpp - Print half vectors lane by lane --------------===//

#include "opencl/adapters/nvidia/SplitHalfPrintf.h"

#include "opencl/source/Words.h"
#include "support/Format.h"

#include "llvm/ADT/StringExtras.h"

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

/// Takes a call's arguments off \p Text, and returns an expression for the
/// call. Empty if it prints no half vector, or is not complete.
static std::string takeCall(StringRef &Text) {
  const StringRef Format = takeArgument(Text);
  const SplitFormat Parts = splitHalfVectors(Format);
  std::string Variables, Call = "printf(" + Parts.Text;
  for (size_t I = 0; Parts.Text != Format && Text.consume_front(","); ++I) {
    const std::string Argument = takeArgument(Text).str(),
                      Name = "__hb_" + utostr(I);
    const unsigned Lanes = I < Parts.Lanes.size() ? Parts.Lanes[I] : 0;
    if (Lanes == 0)
      Call += "," + Argument;
    else
      Variables += "half" + utostr(Lanes) + " " + Name + " =" + Argument + "; ";
    for (unsigned Lane = 0; Lane != Lanes; ++Lane)
      Call += ", (float)" + Name + ".s" + utohexstr(Lane);
  }
  return !Variables.empty() && Text.consume_front(")")
             ? "({ " + Variables + Call + "); })"
             : "";
}

std::string splitPrintf(StringRef Source) {
  constexpr StringLiteral Name = "printf";
  std::string Result;
  for (size_t At = 0; (At = Source.find(Name)) != StringRef::npos;) {
    Result += Source.take_front(At);
    Source = Source.drop_front(At + Name.size());
    StringRef Rest = afterComments(Source);
    const bool IsWord = Result.empty() || !isWordCharacter(Result.back());
    const std::string Call =
        IsWord && Rest.consume_front("(") ? takeCall(Rest) : "";
    Result += Call.empty() ? Name.str() : Call;
    if (!Call.empty())
      Source = Rest;
  }
  return Result + Source.str();
}

} // namespace hb
