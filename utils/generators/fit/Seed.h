//===- Seed.h - First values for the constants ----------------------------===//
//
// Polynomials and rational functions start as least-squares fits at Chebyshev
// nodes, which come close to the minimax ones. MPFR does all the arithmetic, so
// every machine gets the same seed.
//
//===----------------------------------------------------------------------===//

#ifndef HB_FIT_SEED_H
#define HB_FIT_SEED_H

#include "generators/fit/Constants.h"

#include <mpreal.h>

#include <functional>

namespace hb::fit {

using Real = mpfr::mpreal;
using Function = std::function<Real(const Real &)>;

/// A function to approximate over an interval.
struct Goal {
  /// The function in words, for the generated comment.
  std::string Formula;
  Function Value;
  double Low;
  double High;
  /// What an absolute error at a point costs. If empty, errors are relative.
  Function Weight = {};
  /// Maps [0, 1] onto itself, to crowd the nodes where the function bends.
  Function Spacing = {};
};

/// Adds variables to the constants of a builtin. Each name gets the builtin's
/// in front.
class Seeder {
public:
  /// In bits. The normal equations square an already large condition number.
  static constexpr mpfr_prec_t Precision = 384;

  Seeder(Constants &Result, double CommonFactor)
      : Result(Result), CommonFactor(CommonFactor) {}

  /// For both sides of a quotient.
  double commonFactor() const { return CommonFactor; }

  /// A half at which an approximation ends. The builtin reads it from the
  /// header, so that the two cannot disagree. Returns \p Value.
  double threshold(llvm::StringRef Name, llvm::StringRef Definition,
                   double Value);
  /// A float that the search moves by about \p Leeway times its value.
  void scalar(llvm::StringRef Name, llvm::StringRef Comment, const Real &Value,
              double Leeway = 0x1p-24);
  /// A polynomial whose coefficients are given, and independent.
  void terms(llvm::StringRef Name, llvm::StringRef Comment,
             llvm::ArrayRef<Coefficient> Entries);

  void polynomial(llvm::StringRef Name, const Goal &G, unsigned Degree);
  /// One that the search leaves alone.
  void fixedPolynomial(llvm::StringRef Name, const Goal &G, unsigned Degree);
  /// Two polynomials, _high and _low. The first \p Precise terms take two
  /// floats.
  void precisePolynomial(llvm::StringRef Name, const Goal &G, unsigned Degree,
                         unsigned Precise);
  /// A numerator and a denominator, whose degrees add up to \p Degree.
  /// The denominator has the larger share, and starts with the common factor.
  void rational(const Goal &G, unsigned Degree);

private:
  struct Fit {
    std::vector<size_t> Numerator;
    std::vector<size_t> Denominator;
    std::string Comment;
  };

  size_t add(const Coefficient &C);
  void declare(const llvm::Twine &Name, const llvm::Twine &Comment,
               Variable::Kind Form, std::vector<size_t> Entries);
  Fit fit(const Goal &G, unsigned Top, unsigned Bottom, unsigned Precise);

  Constants &Result;
  double CommonFactor;
};

} // namespace hb::fit

#endif // HB_FIT_SEED_H
