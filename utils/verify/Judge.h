//===- Judge.h - Comparing a probe's results with the expected ones -------===//

#ifndef HB_VERIFY_JUDGE_H
#define HB_VERIFY_JUDGE_H

#include "verify/Case.h"

namespace hb {

/// What was found out about one function in one place.
struct Tally {
  /// The size of the largest input set that an overload was tried on.
  uint64_t Inputs = 0;
  bool IsComplete = false;
  bool IsApproximate = false;
  uint64_t Results = 0;
  /// Results that are not correctly rounded, where that is the aim.
  uint64_t Wrong = 0;
  /// Results that the contract forbids.
  uint64_t Breaches = 0;
  /// The largest error among results other than the correctly rounded one.
  double WorstUlps = 0;
  /// The first few breaches, in words.
  std::vector<std::string> Examples = {};

  void merge(const Tally &Other);
};

struct Rules {
  Contract Terms = Contract::Library;
  /// As -cl-fast-relaxed-math has it: infinities, NaN and the sign of zero do
  /// not count.
  bool FiniteOnly = false;
  /// As -cl-denorms-are-zero has it: a denormal float argument may act as zero.
  bool FlushesFloats = false;
};

/// One probe's run over one batch.
struct Trial {
  const Case &Owner;
  const Probe &Tried;
  Rules Under;
  const Batch &Arguments;
  const Batch &Got;
  /// Later lanes are padding.
  size_t Lanes;

  /// Compares with the reference.
  void judge(const Batch &Wanted, Tally &Score) const;

  /// Requires the same bits that the probe on \p Origin gave.
  void compare(const Batch &Other, const std::string &Origin,
               Tally &Score) const;
};

} // namespace hb

#endif // HB_VERIFY_JUDGE_H
