//===- SPIRVNames.h - The functions named for SPIR-V instructions ---------===//

#ifndef HB_PREPARE_BUILTINS_SPIRVNAMES_H
#define HB_PREPARE_BUILTINS_SPIRVNAMES_H

#include "llvm/IR/Module.h"

namespace hb {

/// Moves them out of \p M, into a module where the builtins are declarations.
/// Inlining those would double the library's size.
std::unique_ptr<llvm::Module> takeSPIRVNames(llvm::Module &M);

/// Defines each of them again as C++ mangles it, where half is _Float16.
void addCxxManglings(llvm::Module &M);

} // namespace hb

#endif // HB_PREPARE_BUILTINS_SPIRVNAMES_H
