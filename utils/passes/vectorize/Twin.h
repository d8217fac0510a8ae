//===- Twin.h - From the vector code to a kernel --------------------------===//

#ifndef HB_PASSES_VECTORIZE_TWIN_H
#define HB_PASSES_VECTORIZE_TWIN_H

#include "passes/vectorize/Plan.h"
#include "passes/vectorize/WorkItem.h"

namespace hb {

/// The parameters that the twin's body has after those of the work-item
/// function, all longs. The first three are followed by their other dimensions.
enum BodyParameter : unsigned {
  FirstBlockParameter = 0,
  GlobalOffsetParameter = Dimensions,
  GlobalSizeParameter = 2 * Dimensions,
  WorkDimParameter = 3 * Dimensions,
  /// How many blocks it runs, along the first dimension.
  BlockCountParameter,
  BodyParameters
};

// Blocks.cpp
/// Turns \p Body, which runs one vector of work-items, into a function that
/// runs whole blocks, and answers its queries and barriers.
void loopOverBlocks(llvm::Function &Body, const LaunchFacts &For,
                    const Tile &Lanes);

// Twin.cpp
/// The function that does the twin's work.
llvm::Function *createBody(const WorkItem &Item, const Planner &Plans,
                           const LaunchFacts &For, const Plan &How);

/// Puts a kernel that calls \p Body in the place of the work-item's kernel,
/// which loses its name.
llvm::Function *createTwin(const WorkItem &Item, llvm::Function &Body,
                           const LaunchFacts &For);

} // namespace hb

#endif // HB_PASSES_VECTORIZE_TWIN_H
