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

struct KernelArgument {
  std::string Name, Type;
  /// Such as "restrict const" and "read_only".
  std::string TypeQualifiers, Access;
  /// Numbered as in SPIR on every target.
  unsigned AddressSpace = 0;
};

struct Kernel {
  std::string Name;
  std::vector<KernelArgument> Parameters;
  /// As written in the source, separated by spaces.
  std::string Attributes;
  /// Three numbers, or none.
  std::vector<unsigned> RequiredGroupSize;
};

std::vector<Kernel> kernels(llvm::StringRef IR);

/// Turns kernels and SPIR functions into ordinary ones.
std::string withPlainCallingConvention(llvm::StringRef IR);

/// Replaces the intrinsics on scalar half by functions that need only float's.
std::string withoutHalfIntrinsics(llvm::StringRef IR);

/// Turns the target("spirv.*") types of images, samplers and events, which
/// LLVM has had since release 17, into the pointers that SPIR has for them.
std::string withPointerHandles(llvm::StringRef IR);

std::string withTriple(llvm::StringRef IR, llvm::StringRef Triple);

} // namespace hb::ir

#endif // HB_TOOLCHAIN_IRTEXT_H
