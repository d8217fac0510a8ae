//===- Import.h - Modules from other front ends ---------------------------===//

#ifndef HB_FINISH_IMPORT_H
#define HB_FINISH_IMPORT_H

#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

namespace hb {

/// Makes \p M a module for the target and processor of \p Model, which clang
/// compiled and which defines a function. \p M may be for that architecture,
/// for none, or in SPIR's dialect.
llvm::Expected<std::unique_ptr<llvm::Module>>
importModule(std::unique_ptr<llvm::Module> M, llvm::Module &Model);

/// A copy of the SPIR module \p M, with the address spaces, calling conventions
/// and mangling of \p Model's target.
std::unique_ptr<llvm::Module> importSPIR(llvm::Module &M,
                                         const llvm::Module &Model);

} // namespace hb

#endif // HB_FINISH_IMPORT_H
