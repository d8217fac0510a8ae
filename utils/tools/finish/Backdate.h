//===- Backdate.h - Bitcode for an earlier release of LLVM ----------------===//

#ifndef HB_FINISH_BACKDATE_H
#define HB_FINISH_BACKDATE_H

#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

namespace hb {

/// Leaves in \p M only what LLVM 15 can read, and gives it the reader's
/// \p DataLayout. It is then no valid IR of this release, and can only be
/// written.
llvm::Error backdate(llvm::Module &M, llvm::StringRef DataLayout);

} // namespace hb

#endif // HB_FINISH_BACKDATE_H
