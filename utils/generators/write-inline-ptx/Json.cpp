//===- Json.cpp - The builtins' PTX, for a front end without a header -----===//

#include "generators/write-inline-ptx/Builtin.h"

#include "llvm/Support/JSON.h"

using namespace llvm;

namespace hb {

void writeJson(raw_ostream &OS, ArrayRef<Builtin> Builtins) {
  json::Object Blocks;
  for (const Builtin &B : Builtins)
    if (B.existsInCuda() && B.Result.Lanes == 2 &&
        all_of(B.Parameters, [](const ValueType &T) { return T.Lanes == 2; }) &&
        !B.Name.starts_with("convert_"))
      Blocks[B.nameInCuda()] = B.Assembly;
  OS << json::Value(std::move(Blocks)) << '\n';
}

} // namespace hb
