//===- Preprocessed.cpp - What a preprocessed program reveals -------------===//

#include "layer/Preprocessed.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb::layer {

bool mayUseHalf(StringRef Text) {
  return Text.contains("half") || Text.contains("HALF") ||
         Text.contains("fp16") || Text.contains("include");
}

Preprocessed::Preprocessed(StringRef Text) {
  bool InClangsHeader = false;
  for (StringRef Line : split(Text, '\n')) {
    Line = Line.trim();
    if (Line.consume_front("# "))
      InClangsHeader = Line.contains("/opencl-c-base.h\"") ||
                       Line.contains("\"<built-in>\"");
    else if (InClangsHeader || Line.empty())
      continue;
    else if (Line.consume_back(" /* clang -E -dI */"))
      Includes.push_back(Line.split(' ').second.drop_front().drop_back().str());
    else if (Line.front() == '#')
      EnablesExtension |=
          Line.contains("cl_khr_fp16") && Line.contains("enable");
    else
      Code += (Line + "\n").str();
  }
}

static bool isWordCharacter(char C) { return isAlnum(C) || C == '_'; }

static bool needsExtension(StringRef Word, bool IsEnabled) {
  if (Word == "half")
    return IsEnabled;
  if (Word == "read_imageh" || Word == "write_imageh" ||
      Word.consume_front("convert_half"))
    return true;
  // A literal such as 1.5h or 0x1p3H.
  if (isDigit(Word.front()))
    return toLower(Word.back()) == 'h';
  return Word.consume_front("half") &&
         (Word == "2" || Word == "3" || Word == "4" || Word == "8" ||
          Word == "16");
}

bool Preprocessed::usesHalf() const {
  StringRef Rest = Code;
  while (!(Rest = Rest.drop_until(isWordCharacter)).empty()) {
    bool IsNumber = isDigit(Rest.front());
    StringRef Word = Rest.take_while(
        [&](char C) { return isWordCharacter(C) || (IsNumber && C == '.'); });
    if (needsExtension(Word, EnablesExtension))
      return true;
    Rest = Rest.drop_front(Word.size());
  }
  return false;
}

} // namespace hb::layer
