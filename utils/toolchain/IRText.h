//===- IRText.h - Questions about, and edits to, textual IR ---------------===//
//
// These work on what clang prints, which has one declaration to a line. Having
// no IR library keeps the layer small, and keeps an abort inside LLVM out of
// the process that loaded it.
//
//===----------------------------------------------------------------------===//

#ifndef HB_TOOLCHAIN_IRTEXT_H
#define HB_TOOLCHAIN_IRTEXT_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace hb::ir {

/// The symbols of the functions, other than intrinsics, that are only declared.
std::vector<std::string> undefinedFunctions(llvm::StringRef IR);

/// Turns kernels and SPIR functions into ordinary ones.
std::string withPlainCallingConvention(llvm::StringRef IR);

std::string withTriple(llvm::StringRef IR, llvm::StringRef Triple);

} // namespace hb::ir

#endif // HB_TOOLCHAIN_IRTEXT_H
