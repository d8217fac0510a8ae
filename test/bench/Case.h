//===- Case.h - What is benchmarked, and on which inputs ------------------===//

#ifndef HB_BENCH_CASE_H
#define HB_BENCH_CASE_H

#include "verify/reference/Convert.h"
#include "verify/reference/Reference.h"

#include <functional>
#include <string>
#include <vector>

namespace hb::bench {

/// The size of every accuracy check, and the most values in one Inputs.
constexpr size_t SampleSize = 1 << 16;
/// The size of the widest type that a kernel reads or writes.
constexpr size_t WidestValue = sizeof(double);

/// A kernel's arguments: one packed array for each.
using Inputs = std::vector<std::vector<char>>;

/// A math function or a conversion.
struct Case {
  /// Kernels are named after this, as in bench_<Id>.
  std::string Id;
  /// What reports call it.
  std::string Title;
  std::string Family;
  Scalar Result;
  std::vector<Scalar> Arguments;
  /// The size of what it stores through a pointer; 0 if it has none.
  unsigned StoredSize;
  double Low;
  double High;
  std::function<uint64_t(const Operands &)> Evaluate;

  bool isBaseline() const { return Id == "baseline"; }

  /// The float half_* functions need only be within 8,192 ULP.
  bool hasOneRightResult() const { return Family != "Fast"; }

  /// The bytes that one value moves through memory.
  unsigned traffic() const;

  /// Values from Low to High, never zero, and the same on every run.
  Inputs timingInputs(size_t Count) const;
};

/// Every math function of builtins.def, then conversions.def.
std::vector<Case> allCases();

/// The kernel that only moves halves, which gives each table its floor.
Case baselineCase();

/// SampleSize inputs of one case, and their correctly rounded results. That is
/// every input of a function of one half, and a seeded sample of any other.
class AccuracyCheck {
public:
  explicit AccuracyCheck(const Case &C);

  const Inputs &inputs() const { return Packed; }

  /// Peers make other promises than ours about infinite and NaN arguments and
  /// about the sign of zero, so those are not held against anyone.
  int64_t countWrong(const char *Results) const;

private:
  Scalar Result;
  Inputs Packed;
  std::vector<uint64_t> Wanted;
  std::vector<bool> Counts;
};

} // namespace hb::bench

#endif // HB_BENCH_CASE_H
