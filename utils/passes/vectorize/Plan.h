//===- Plan.h - Choosing the lanes ----------------------------------------===//

#ifndef HB_PASSES_VECTORIZE_PLAN_H
#define HB_PASSES_VECTORIZE_PLAN_H

#include "passes/vectorize/Access.h"

namespace hb {

struct Estimate {
  /// For each work-item, in cycles.
  double Time = 0;
  /// The instructions that are emitted.
  double Size = 0;
  /// What takes the most time.
  const llvm::Instruction *Dearest = nullptr;
};

struct Plan {
  Tile Lanes = {};
  /// Whether a half4 is four vectors, one for each component, or one vector
  /// that has the lanes' half4 side by side.
  bool SplitsVectors = true;
  Estimate Cost = {};
};

/// How often each loop is thought to repeat, by its header.
using TripCounts = llvm::DenseMap<const llvm::BasicBlock *, double>;

class Planner {
public:
  Planner(llvm::Function &Item, llvm::FunctionAnalysisManager &Analyses);

  /// The kernel as it is.
  Plan scalar(const LaunchFacts &For) const;
  /// One lane, with the loops of \p Headers vectorized.
  Plan withOwnLoops(const LaunchFacts &For,
                    llvm::ArrayRef<llvm::BasicBlock *> Headers) const;
  /// The best plan of several lanes. There is none for a block of one.
  std::optional<Plan> best(const LaunchFacts &For) const;

  /// The least of \p For with which \p How is as quick, so that the twin serves
  /// as many launches as it can.
  LaunchFacts relax(LaunchFacts For, const Plan &How) const;

  const ControlFlow Flow;
  const Processor On;

private:
  void remarkOn(const llvm::Twine &Candidate, const Estimate &Cost) const;

  TripCounts Trips;
};

// Cost.cpp
Estimate estimate(const Shapes &Known, bool SplitsVectors, const Processor &On,
                  const TripCounts &Trips);

} // namespace hb

#endif // HB_PASSES_VECTORIZE_PLAN_H
