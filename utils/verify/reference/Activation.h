//===- Activation.h - References for the functions beyond OpenCL ----------===//
//
// MPFR has none of these, so each is its definition in steps that cancel
// nothing, at far more bits than a result is ever from a tie. Reference.cpp
// explains the parameter types.
//
//===----------------------------------------------------------------------===//

#ifndef HB_VERIFY_REFERENCE_ACTIVATION_H
#define HB_VERIFY_REFERENCE_ACTIVATION_H

#include "verify/reference/Mpfr.h"

#include <numbers>

// NOLINTBEGIN(readability-identifier-naming): the names are the table's.
namespace hb::reference {

constexpr mpfr_prec_t StepPrecision = 96;

/// Rounds to odd what \p Steps make of a number that starts as \p X.
inline double inSteps(double X, auto Steps) {
  BigFloat Y(X, StepPrecision);
  Steps(Y.get());
  return roundedToOdd(mpfr_set, Y.get());
}

/// X times what \p Gate makes of it. A gate falls to 0 faster than X does.
inline double gated(double X, auto Gate) {
  return X == -INFINITY ? -0.0 : inSteps(X, [&](mpfr_ptr Y) {
    Gate(Y);
    mpfr_mul_d(Y, Y, X, MPFR_RNDN);
  });
}

inline void applySigmoid(mpfr_ptr Y) {
  mpfr_neg(Y, Y, MPFR_RNDN);
  mpfr_exp(Y, Y, MPFR_RNDN);
  mpfr_add_ui(Y, Y, 1, MPFR_RNDN);
  mpfr_ui_div(Y, 1, Y, MPFR_RNDN);
}

inline void applySoftplus(mpfr_ptr Y) {
  mpfr_exp(Y, Y, MPFR_RNDN);
  mpfr_log1p(Y, Y, MPFR_RNDN);
}

inline double sigmoid(double X) { return inSteps(X, applySigmoid); }
inline double silu(double X) { return gated(X, applySigmoid); }
inline double softplus(double X) { return inSteps(X, applySoftplus); }

inline double mish(double X) {
  return gated(X, [](mpfr_ptr Y) {
    applySoftplus(Y);
    mpfr_tanh(Y, Y, MPFR_RNDN);
  });
}

inline double gelu(double X) {
  return gated(X, [](mpfr_ptr Y) {
    BigFloat Root(2, StepPrecision);
    mpfr_sqrt(Root.get(), Root.get(), MPFR_RNDN);
    mpfr_div(Y, Y, Root.get(), MPFR_RNDN);
    mpfr_neg(Y, Y, MPFR_RNDN);
    mpfr_erfc(Y, Y, MPFR_RNDN);
    mpfr_div_ui(Y, Y, 2, MPFR_RNDN);
  });
}

/// (1 + tanh u) / 2 is sigmoid(2u), and 2u = sqrt(8 / pi) (x + 0.044715 x^3).
inline double gelu_tanh(double X) {
  return gated(X, [X](mpfr_ptr Y) {
    mpfr_mul_d(Y, Y, X * X * 44715, MPFR_RNDN);
    mpfr_div_ui(Y, Y, 1000000, MPFR_RNDN);
    mpfr_add_d(Y, Y, X, MPFR_RNDN);
    BigFloat Scale(0, StepPrecision);
    mpfr_const_pi(Scale.get(), MPFR_RNDN);
    mpfr_ui_div(Scale.get(), 8, Scale.get(), MPFR_RNDN);
    mpfr_sqrt(Scale.get(), Scale.get(), MPFR_RNDN);
    mpfr_mul(Y, Y, Scale.get(), MPFR_RNDN);
    applySigmoid(Y);
  });
}

/// erf rises, so comparing it with X tells on which side of a number the result
/// lies. Newton's method in double says which numbers to ask about.
inline double erfinv(double X) {
  const double Size = std::fabs(X);
  if (Size == 0 || !(Size < 1))
    return Size == 1 ? X * INFINITY : Size == 0 ? X : NAN;
  double Root = 0, Step = 1;
  while (Step > Root * 0x1p-30) {
    Step = (Size - std::erf(Root)) * std::exp(Root * Root) /
           (2 * std::numbers::inv_sqrtpi);
    Root += Step;
  }

  auto IsTooLarge = [&](float Y) {
    return roundedToOdd(mpfr_erf, BigFloat(Y).get()) > Size;
  };
  auto Below = float(Root);
  while (!IsTooLarge(Below))
    Below = std::nextafter(Below, INFINITY);
  while (IsTooLarge(Below))
    Below = std::nextafter(Below, 0.0F);
  return std::copysign(std::nextafter(double(Below), INFINITY), X);
}

} // namespace hb::reference
// NOLINTEND(readability-identifier-naming)

#endif // HB_VERIFY_REFERENCE_ACTIVATION_H
