//===- Format.cpp - Half vectors in a format of printf --------------------===//

#include "support/Format.h"

#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace hb {

SplitFormat splitHalfVectors(StringRef Format) {
  SplitFormat Result;
  for (size_t Start = 0; (Start = Format.find('%')) != StringRef::npos;) {
    Result.Text += Format.take_front(Start);
    Format = Format.drop_front(Start);
    // The percent sign with the flags, the width and the precision.
    const StringRef Head =
        Format.take_front(Format.find_first_not_of("-+ #.0123456789", 1));
    Format = Format.drop_front(Head.size());
    if (Format.consume_front("%")) {
      Result.Text += (Head + "%").str();
      continue;
    }

    StringRef Rest = Format;
    unsigned Lanes = 0;
    if (!Rest.consume_front("v") || Rest.consumeInteger(10, Lanes) ||
        Lanes < 2 || Lanes > 16 || !Rest.consume_front("h") ||
        Rest.find_first_of("aAeEfFgG") != 0) {
      Result.Text += Head;
      Result.Lanes.push_back(0);
      continue;
    }
    for (unsigned Lane = 0; Lane != Lanes; ++Lane)
      Result.Text += ((Lane ? "," : "") + Head + Rest.take_front()).str();
    Result.Lanes.push_back(Lanes);
    Format = Rest.drop_front();
  }
  Result.Text += Format;
  return Result;
}

} // namespace hb
