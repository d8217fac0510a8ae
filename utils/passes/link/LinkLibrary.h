//===- LinkLibrary.h - Taking definitions from another module -------------===//

#ifndef HB_PASSES_LINK_LINKLIBRARY_H
#define HB_PASSES_LINK_LINKLIBRARY_H

#include "llvm/IR/Module.h"

namespace hb {

/// The module at \p Path, ready to be linked into \p M. If it \p IsLazy, only
/// the functions that are needed will be read. Null after an error, which goes
/// to the context.
std::unique_ptr<llvm::Module> openLibrary(const llvm::Module &M,
                                          llvm::StringRef Path, bool IsLazy);

/// Defines what \p M declares and \p Library has, with internal linkage.
/// Returns the functions that it added.
llvm::SmallVector<llvm::Function *>
linkNeeded(llvm::Module &M, std::unique_ptr<llvm::Module> Library);

} // namespace hb

#endif // HB_PASSES_LINK_LINKLIBRARY_H
