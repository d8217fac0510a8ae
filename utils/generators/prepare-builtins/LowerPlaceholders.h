//===- LowerPlaceholders.h - Intrinsics for OpenCL C ----------------------===//

#ifndef HB_PREPARE_BUILTINS_LOWERPLACEHOLDERS_H
#define HB_PREPARE_BUILTINS_LOWERPLACEHOLDERS_H

namespace llvm {
class Module;
} // namespace llvm

namespace hb {

/// Replaces the calls that generic/include/intrinsics.h makes with the vector
/// operations that they name. \p M must not have been optimized.
void lowerPlaceholders(llvm::Module &M);

} // namespace hb

#endif // HB_PREPARE_BUILTINS_LOWERPLACEHOLDERS_H
