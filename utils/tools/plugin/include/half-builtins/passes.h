//===- passes.h - half-builtins in a compiler's own pipeline --------------===//
//
// For a program that links LLVM. Link HalfBuiltins::passes, which must have
// been built with the same release of LLVM. This header needs C++17.
//
//===----------------------------------------------------------------------===//

#ifndef HALF_BUILTINS_PASSES_H
#define HALF_BUILTINS_PASSES_H

#include "llvm/IR/PassManager.h"

#include <string>

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace hb {

/// Which bitcode file to link.
struct LibraryChoice {
  /// The folder of <target>.bc, which CMake calls HalfBuiltins_LIBRARY_DIR.
  std::string Directory;
  /// A target, such as "x86_64-v3". If this is empty, each module gets the best
  /// one that suits its triple and the processors of its functions.
  std::string Target = {};
};

/// Makes every default pipeline of \p Builder start with the binding passes and
/// end with the lowering passes, at every level of optimization. In the text of
/// a pipeline, "hb-bind" then stands for both.
void registerHalfBuiltins(llvm::PassBuilder &Builder,
                          const LibraryChoice &Choice);

/// Adds the passes that must precede the optimizer. They turn intrinsics on
/// half into builtins, make each llvm.fmuladd on half one exact fma, link and
/// inline the library, and keep subnormal halves from being flushed.
///
/// If a module needs a library and there is none for it, they report an error
/// to its LLVMContext.
void addBindingPasses(llvm::ModulePassManager &Passes,
                      const LibraryChoice &Choice);

/// Adds the passes that must follow the optimizer. They replace the operators
/// on half that a GPU's back end would not round correctly.
void addLoweringPasses(llvm::ModulePassManager &Passes);

} // namespace hb

#endif // HALF_BUILTINS_PASSES_H
