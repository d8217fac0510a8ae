//===- Queries.h - What a work-item asks of its launch --------------------===//
//
// While a kernel is being vectorized, the work-item functions and barriers are
// calls of two placeholders. In vector code, a query is the first lane's.
//
//===----------------------------------------------------------------------===//

#ifndef HB_PASSES_VECTORIZE_QUERIES_H
#define HB_PASSES_VECTORIZE_QUERIES_H

#include "passes/Support.h"
#include "support/LaunchFacts.h"

namespace hb {

struct Query {
  enum Kind : unsigned {
    /// The work-item's place in its block.
    LocalId,
    GlobalId,
    BlockId,
    GlobalOffset,
    GlobalSize,
    WorkDim,
    /// The work-item's place in its vector, and the size of that.
    Lane,
    Lanes,
  };

  Kind What;
  unsigned Dimension = 0;

  /// Null if \p V is no query.
  static std::optional<Query> of(const llvm::Value *V);
  llvm::Value *emit(llvm::IRBuilderBase &B) const;
};

bool isBarrier(const llvm::Value *V);

/// The OpenCL C name of a driver's builtin; empty for any other function.
llvm::StringRef driverName(const llvm::Function &F);

/// Calls the driver's work-item function \p Name, for a result of 64 bits.
llvm::Value *askDriver(llvm::IRBuilderBase &B, llvm::StringRef Name,
                       std::optional<unsigned> Dimension = std::nullopt);

/// Whether replaceQueries() replaces the calls of \p F.
bool isWorkItemFunction(const llvm::Function &F);

/// Puts the placeholders, or constants, in the place of the driver's builtins.
void replaceQueries(llvm::Function &Item, const LaunchFacts &For);

/// Tells the optimizer how large the answers can be.
void boundQueries(llvm::Function &Item, const LaunchFacts &For);

} // namespace hb

#endif // HB_PASSES_VECTORIZE_QUERIES_H
