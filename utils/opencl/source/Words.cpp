//===- Words.cpp - What the words of a source reveal ----------------------===//

#include "opencl/source/Words.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

bool isWordCharacter(char C) { return isAlnum(C) || C == '_'; }

constexpr StringLiteral IncludeDirectives[] = {"embed", "import", "include",
                                               "include_next"};

/// Gives # its usual spelling, and joins each line that ends in a backslash to
/// the next.
static std::string spliced(StringRef Text) {
  std::string Result;
  for (size_t At = 0; (At = Text.find_first_of("\\?%")) != StringRef::npos;) {
    Result += Text.take_front(At);
    Text = Text.drop_front(At);
    if (Text.consume_front("%:") || Text.consume_front("?\?=")) {
      Result += '#';
    } else if (Text.consume_front("\\") || Text.consume_front("?\?/")) {
      StringRef Next = Text.ltrim(" \t\f\v");
      if (Next.consume_front("\r\n") || Next.consume_front("\n") ||
          Next.consume_front("\r"))
        Text = Next;
      else
        Result += '\\';
    } else {
      Result += Text.front();
      Text = Text.drop_front();
    }
  }
  return Result + Text.str();
}

static bool hasWord(StringRef Text, StringRef Word) {
  for (size_t At = 0; (At = Text.find(Word, At)) != StringRef::npos; ++At)
    if (const size_t End = At + Word.size();
        (At == 0 || !isWordCharacter(Text[At - 1])) &&
        (End == Text.size() || !isWordCharacter(Text[End])))
      return true;
  return false;
}

StringRef afterComments(StringRef Text) {
  while (true) {
    Text = Text.ltrim();
    if (Text.consume_front("//"))
      Text = Text.substr(Text.find_first_of("\r\n"));
    else if (Text.consume_front("/*"))
      Text = Text.split("*/").second;
    else
      return Text;
  }
}

StringRef afterLiteral(StringRef Text, char Quote) {
  while (!Text.empty() && Text.front() != Quote && Text.front() != '\n')
    Text = Text.substr(Text.front() == '\\' ? 2 : 1);
  return Text.substr(1);
}

std::vector<std::string> Words::add(StringRef Source) {
  const std::string Joined = spliced(Source);
  MayInclude |= any_of(IncludeDirectives,
                       [&](StringRef Word) { return hasWord(Joined, Word); });
  std::vector<std::string> Includes;
  bool FollowsHash = false;
  for (StringRef Text = Joined; !(Text = afterComments(Text)).empty();) {
    const char First = Text.front();
    if (First == '"' || First == '\'') {
      const StringRef Rest = afterLiteral(Text.drop_front(), First);
      // _Pragma takes the extension's name in a string.
      if (Text.drop_back(Rest.size()).contains("EXTENSION cl_khr_fp16"))
        All.insert("cl_khr_fp16");
      Text = Rest;
    } else if (!isWordCharacter(First)) {
      Pastes |= FollowsHash && First == '#';
      FollowsHash = First == '#';
      Text = Text.drop_front();
    } else {
      const StringRef Word = Text.take_while([&](char C) {
        return isWordCharacter(C) || (isDigit(First) && C == '.');
      });
      All.insert(Word);
      Text = Text.drop_front(Word.size()).ltrim(" \t");
      if (!std::exchange(FollowsHash, false) ||
          !is_contained(IncludeDirectives, Word))
        continue;
      if (!Text.consume_front("\"") && !Text.consume_front("<")) {
        HasComputedInclude = true;
        continue;
      }
      const size_t End = Text.find_first_of("\">\n");
      Includes.push_back(Text.take_front(End).str());
      Text = Text.substr(End).substr(1);
    }
  }
  return Includes;
}

bool Words::maySpell(StringRef Name) const {
  if (contain(Name) || HasComputedInclude)
    return true;
  for (size_t Length = 1; Pastes && Length < Name.size(); ++Length)
    if (contain(Name.take_front(Length)) && maySpell(Name.drop_front(Length)))
      return true;
  return false;
}

static bool needsExtension(StringRef Word) {
  // A literal such as 1.5h or 0x1p3H.
  if (isDigit(Word.front()))
    return toLower(Word.back()) == 'h';
  constexpr StringLiteral Names[] = {
      "cl_khr_fp16",   "read_imageh",     "write_imageh",  "atomic_half",
      "HALF_DIG",      "HALF_EPSILON",    "HALF_MANT_DIG", "HALF_MAX",
      "HALF_MAX_EXP",  "HALF_MAX_10_EXP", "HALF_MIN",      "HALF_MIN_EXP",
      "HALF_RADIX",    "HALF_MIN_10_EXP", "as_half",       "__fp16",
      "HB_ACTIVATIONS"};
  if (is_contained(Names, Word) || Word.consume_front("convert_half") ||
      (Word.take_front(2) == "M_" && Word.take_back(2) == "_H"))
    return true;
  Word.consume_front("as_");
  return Word.consume_front("half") &&
         (Word == "2" || Word == "3" || Word == "4" || Word == "8" ||
          Word == "16");
}

HalfUse Words::needHalf() const {
  if (HasComputedInclude || any_of(All.keys(), needsExtension))
    return HalfUse::Extension;
  if (!contain("half"))
    return HalfUse::None;
  const bool Stores = any_of(All.keys(), [](StringRef Word) {
    return (Word.consume_front("vload") || Word.consume_front("vstore")) &&
           Word.contains("_half");
  });
  return Stores ? HalfUse::Storage : HalfUse::Extension;
}

} // namespace hb
