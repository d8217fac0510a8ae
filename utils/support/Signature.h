//===- Signature.h - Symbols as OpenCL C spells them ----------------------===//

#ifndef HB_SUPPORT_SIGNATURE_H
#define HB_SUPPORT_SIGNATURE_H

#include "support/Target.h"

#include <string>

namespace hb {

/// Turns _Z5fractDv4_DhPU3AS1S_ into "fract(half4, global half4*)". Address
/// spaces are numbered per target. A name that is not mangled stays as it is.
std::string openCLSignature(llvm::StringRef Symbol, Architecture Arch);

} // namespace hb

#endif // HB_SUPPORT_SIGNATURE_H
