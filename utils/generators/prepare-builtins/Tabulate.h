//===- Tabulate.h - Tables of a function's results ------------------------===//

#ifndef HB_PREPARE_BUILTINS_TABULATE_H
#define HB_PREPARE_BUILTINS_TABULATE_H

#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

namespace hb {

/// Defines each array __hb_results_<name> that \p Library declares, by running
/// the function __hb_result_<name> on every index. That function then goes.
llvm::Error tabulate(llvm::Module &Library);

} // namespace hb

#endif // HB_PREPARE_BUILTINS_TABULATE_H
