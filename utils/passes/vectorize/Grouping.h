//===- Grouping.h - What a kernel has to do with its work-group -----------===//

#ifndef HB_PASSES_VECTORIZE_GROUPING_H
#define HB_PASSES_VECTORIZE_GROUPING_H

#include "passes/Support.h"
#include "support/LaunchFacts.h"

namespace hb {

/// What calling the driver's function \p F means for a kernel.
Grouping groupingOfBuiltin(const llvm::Function &F);

Grouping groupingOf(const llvm::Function &Kernel);

/// Whether \p Kernel computes in half, or has parameters of that type.
bool involvesHalf(const llvm::Function &Kernel);

/// The variables in local memory that \p Kernel uses, or what it calls does.
llvm::SmallVector<llvm::GlobalVariable *>
localVariablesOf(const llvm::Function &Kernel);
bool isLocalParameter(const llvm::Function &Kernel, unsigned Index);

/// The global variable that \p V is or points into, unless that is a constant.
const llvm::GlobalVariable *variableIn(const llvm::Value *V);

/// The size from reqd_work_group_size.
std::optional<Sizes> requiredLocalSize(const llvm::Function &Kernel);

} // namespace hb

#endif // HB_PASSES_VECTORIZE_GROUPING_H
