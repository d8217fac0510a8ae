//===- Inputs.h - The arguments that builtins are tried on ----------------===//
//
// An input is a pure function of its index. So a sweep can be split among
// threads, and the samples are the same in every run.
//
//===----------------------------------------------------------------------===//

#ifndef HB_VERIFY_INPUTS_H
#define HB_VERIFY_INPUTS_H

#include "verify/Batch.h"

#include <functional>

namespace hb {

struct InputSet {
  uint64_t Count = 0;
  std::function<Operands(uint64_t Index)> At;
  /// No input is left out.
  bool IsComplete = false;
  /// For the largest sets, a quicker way to do what fill does.
  std::function<void(uint64_t First, Batch &)> Fill = {};

  /// Writes the inputs from \p First on. Any that lie past the end are padding.
  void fill(uint64_t First, Batch &To) const;
};

/// Every bit pattern of an 8-, 16- or 32-bit type.
InputSet everyValue(const Scalar &Type);
InputSet everyPair();
/// Every half with every int up to \p Limit in magnitude, and with those beyond
/// that are next to a power of two.
InputSet everyHalfWithInts(int Limit);

/// All combinations of edge values, then samples that favour ties.
InputSet samplePairs();
InputSet sampleTriples();
InputSet sampleHalvesWithInts();
/// Vectors of \p Width halves that differ widely or little in magnitude.
InputSet sampleVectors(unsigned Width);

/// Values of \p Type on and next to every boundary of rounding to half.
InputSet roundingBoundaries(const Scalar &Type);

/// Arguments for the half_* functions: one float, or two if \p IsBinary.
InputSet sampleFloats(bool IsBinary);

/// \p Count inputs picked at random from \p From. The operands whose bits are
/// set in \p Uniform change only from one run of LaneMultiple lanes to the
/// next, so that they can be passed as scalars.
InputSet pick(const InputSet &From, uint64_t Count, unsigned Uniform = 0);

} // namespace hb

#endif // HB_VERIFY_INPUTS_H
