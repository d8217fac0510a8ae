//===- PoclBinary.cpp - Getting bitcode out of PoCL -----------------------===//

#include "opencl/adapters/pocl/PoclBinary.h"

#include "support/BitcodeFacts.h"
#include "support/Error.h"

#include "llvm/Support/Endian.h"

using namespace llvm;

namespace hb {

Expected<std::string> bitcodeInPoclBinary(StringRef Binary) {
  // A tag, a device and a version open a header, whose size varies. Files
  // follow, as a path and contents with a 32-bit length each.
  constexpr StringLiteral Tag = StringLiteral::withInnerNUL("poclbin\0");
  constexpr StringLiteral Path =
      StringLiteral::withInnerNUL("\x0b\0\0\0/program.bc");
  constexpr size_t LongestHeader = 256, LengthSize = sizeof(uint32_t);
  const size_t Start = Binary.take_front(LongestHeader).find(Path);
  if (Binary.take_front(Tag.size()) == Tag && Start != StringRef::npos) {
    const StringRef Rest = Binary.drop_front(Start + Path.size());
    const StringRef Module = Rest.substr(LengthSize);
    if (BitcodeFacts::hasMagic(Module))
      if (size_t Size = support::endian::read32le(Rest.data());
          Size <= Module.size())
        return Module.take_front(Size).str();
  }
  return makeError("PoCL's binary is not in a format that half-builtins knows");
}

static bool holdsBitcode(StringRef Binary) {
  return !errorToBool(bitcodeInPoclBinary(Binary).takeError());
}

PoclBuild buildForBitcode(const Connection &To, function_ref<Attempt()> Build) {
  constexpr unsigned MostTries = 5;
  for (unsigned Try = 1;; ++Try) {
    PoclBuild Result{Build()};
    const bool IsBuilt = Result.Error == CL_SUCCESS;
    if (IsBuilt)
      Result.Binary = To.binaryOf(Result.Program.get());
    const bool IsSettled = IsBuilt ? holdsBitcode(Result.Binary)
                                   : StringRef(Result.Log).contains("error:");
    if (IsSettled || Try == MostTries)
      return Result;
  }
}

} // namespace hb
