//===- Archive.cpp - Records as checksummed bytes -------------------------===//

#include "opencl/layer/Archive.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"

using namespace llvm;

namespace hb::layer {

constexpr StringLiteral Tag = "half-builtins ";

std::string digest(StringRef Bytes) {
  return toHex(BLAKE3::hash(arrayRefFromStringRef(Bytes)), /*LowerCase=*/true);
}

bool looksSealed(StringRef Bytes) { return Bytes.consume_front(Tag); }

std::string archive::wrap(StringRef Payload) {
  return (Tag + Twine(FormatVersion) + "\n" + digest(Payload) + "\n" + Payload)
      .str();
}

StringRef archive::unwrap(StringRef Bytes, unsigned Version) {
  if (!Bytes.consume_front((Tag + Twine(Version) + "\n").str()))
    return {};
  auto [Digest, Payload] = Bytes.split('\n');
  return Digest == digest(Payload) ? Payload : StringRef();
}

} // namespace hb::layer
