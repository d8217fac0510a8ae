//===- StrictCalls.h - Builtins under constrained floating point ----------===//
//
// A strictfp function may run in any rounding mode, and the library is right
// only in the default one.
//
//===----------------------------------------------------------------------===//

#ifndef HB_PASSES_LINK_STRICTCALLS_H
#define HB_PASSES_LINK_STRICTCALLS_H

#include "llvm/IR/IRBuilder.h"

namespace hb {

/// Has \p Call, of a builtin, round to nearest whatever its caller's mode is.
void callAtNearest(llvm::CallBase &Call);

/// Makes \p Nearest, the result of the operation that C calls \p Name, follow
/// the rounding mode if IEEE 754 says that it does. \p B must be constrained.
llvm::Value *inCurrentMode(llvm::IRBuilderBase &B, llvm::StringRef Name,
                           llvm::ArrayRef<llvm::Value *> Operands,
                           llvm::Value *Nearest);

} // namespace hb

#endif // HB_PASSES_LINK_STRICTCALLS_H
