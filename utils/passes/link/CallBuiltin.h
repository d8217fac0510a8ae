//===- CallBuiltin.h - Calls of the library, from a pass ------------------===//

#ifndef HB_PASSES_LINK_CALLBUILTIN_H
#define HB_PASSES_LINK_CALLBUILTIN_H

#include "llvm/IR/IRBuilder.h"

namespace hb {

/// The symbol of an overload that takes values. Its integers are ints.
std::string builtinSymbol(llvm::StringRef Name,
                          llvm::ArrayRef<llvm::Type *> Parameters);

/// Calls the OpenCL C builtin \p Name, which may be "convert_half" with a
/// rounding mode. The operands have the same number of lanes, which can be any.
llvm::Value *callBuiltin(llvm::IRBuilderBase &B, llvm::StringRef Name,
                         llvm::ArrayRef<llvm::Value *> Operands);

} // namespace hb

#endif // HB_PASSES_LINK_CALLBUILTIN_H
