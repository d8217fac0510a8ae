//===- Case.h - What a sweep runs, and what it expects --------------------===//
//
// A case is a mapping from argument arrays to result arrays. Its probes are
// pieces of OpenCL C that must all compute that mapping: the same builtin at
// each width, say. So the reference is computed once for all of them.
//
//===----------------------------------------------------------------------===//

#ifndef HB_VERIFY_CASE_H
#define HB_VERIFY_CASE_H

#include "verify/Batch.h"
#include "verify/Inputs.h"

#include <optional>
#include <string>

namespace hb {

constexpr unsigned AllWidths[] = {1, 2, 3, 4, 8, 16};

/// "half4" from "half" and 4. A width of 1 adds nothing.
inline std::string withWidth(std::string_view Name, unsigned Width) {
  return std::string(Name) + (Width == 1 ? "" : std::to_string(Width));
}

/// The bytes of global and of local memory that a probe may use as it likes.
constexpr size_t ScratchSize = 128;

struct Probe {
  /// The row of the report, such as "sin" or "convert_half_rtz(float)".
  std::string Function;
  /// The overload, for messages, such as "sin(half4)".
  std::string Call;
  /// The number of lanes that one work item handles.
  unsigned Width;
  /// Statements that compute the vectors `result` and `stored` from `x`, `y`
  /// and `z`. They may instead index the arrays themselves and return: `i` is
  /// the work item, `a`, `b` and `c` are read, `r` and `s` written. `g` and `l`
  /// point to global and local scratch memory.
  std::string Body;
  /// Goes at file scope, once however many probes ask for the same text.
  std::string Declarations = {};
};

enum class Contract : uint8_t {
  Library,       ///< What half-builtins promises.
  Specification, ///< The looser rules that OpenCL C sets for any device.
};

/// How far from the true value a result may lie.
struct Allowance {
  double Exact = 0;
  /// Zero allows only the expected bits.
  double Ulps = 0;

  static Allowance unspecified() { return {0, INFINITY}; }
};

/// Computes the right results of a batch of arguments.
class Expectation {
public:
  /// From void(const Batch &In, Batch &Wanted), or else from
  /// Outcome(const Batch &In, size_t Lane).
  template <typename Fn> Expectation(const Fn &Function) {
    if constexpr (std::is_invocable_v<Fn, const Batch &, Batch &>)
      Compute = Function;
    else
      Compute = [Function](const Batch &In, Batch &Wanted) {
        for (size_t Lane = 0; Lane < In.Lanes; ++Lane)
          Wanted.setLane(Lane, Function(In, Lane));
      };
  }

  void operator()(const Batch &In, Batch &Wanted) const { Compute(In, Wanted); }

private:
  std::function<void(const Batch &, Batch &)> Compute;
};

struct Case {
  std::string Family;
  std::vector<Scalar> Arguments;
  std::vector<Scalar> Results;
  InputSet Inputs;
  Expectation Expect;
  /// Asked only about results that differ from the expected bits. If it is
  /// absent or has no answer, those bits are the true value and required.
  std::function<std::optional<Allowance>(Contract, const Batch &In, size_t Lane,
                                         size_t Result)>
      Allow = {};
  /// Replaces Inputs in an exhaustive sweep, which skips cases without it.
  std::optional<InputSet> ExhaustiveInputs = {};
  std::vector<Probe> Probes = {};

  /// One quiet NaN does not stand for another.
  bool PassesBits = false;
  /// Correct rounding is not promised, so only a breach counts as wrong.
  bool IsApproximate = false;
  /// Although approximate, the results must be the same everywhere.
  bool IsReproducible = false;
  /// The probes ask what only our library and device link promise.
  bool IsExtension = false;
  bool NeedsScratch = false;

  /// Fills in \p Lanes inputs from \p First on, padded to a LaneMultiple, and
  /// their right results.
  void prepare(uint64_t First, size_t Lanes, Batch &In, Batch &Wanted) const {
    In.reshape(Arguments,
               (Lanes + LaneMultiple - 1) / LaneMultiple * LaneMultiple);
    Wanted.reshape(Results, In.Lanes);
    Inputs.fill(First, In);
    Expect(In, Wanted);
  }
};

} // namespace hb

#endif // HB_VERIFY_CASE_H
