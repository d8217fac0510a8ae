//===- Refusal.h - Why a kernel gets no vector code -----------------------===//

#ifndef HB_PASSES_VECTORIZE_REFUSAL_H
#define HB_PASSES_VECTORIZE_REFUSAL_H

#include "llvm/IR/Instruction.h"

#include <optional>
#include <string>

namespace hb {

struct Refusal {
  explicit Refusal(const llvm::Twine &Reason,
                   const llvm::Instruction *Cause = nullptr)
      : Reason(Reason.str()),
        Where(Cause ? Cause->getDebugLoc() : llvm::DebugLoc()) {}

  /// Completes "not vectorized: ".
  std::string Reason;
  llvm::DebugLoc Where;
};

using MaybeRefusal = std::optional<Refusal>;

} // namespace hb

#endif // HB_PASSES_VECTORIZE_REFUSAL_H
