//===- Transcendental.h - References whose results are inexact ------------===//
//
// Functions of one argument go straight to MPFR. Those of more have too many
// inputs for that, so they ask MPFR only where double is too close to a tie.
// Reference.cpp explains the parameter types.
//
//===----------------------------------------------------------------------===//

#ifndef HB_VERIFY_REFERENCE_TRANSCENDENTAL_H
#define HB_VERIFY_REFERENCE_TRANSCENDENTAL_H

#include "verify/reference/Mpfr.h"

#include <numbers>
#include <utility>

// NOLINTBEGIN(readability-identifier-naming): the names are OpenCL's.
namespace hb::reference {

#define HB_FROM_MPFR(Name, Function)                                           \
  inline double Name(double X) {                                               \
    return roundedToOdd(Function, BigFloat(X).get());                          \
  }
HB_FROM_MPFR(acos, mpfr_acos)
HB_FROM_MPFR(acosh, mpfr_acosh)
HB_FROM_MPFR(acospi, mpfr_acospi)
HB_FROM_MPFR(asin, mpfr_asin)
HB_FROM_MPFR(asinh, mpfr_asinh)
HB_FROM_MPFR(asinpi, mpfr_asinpi)
HB_FROM_MPFR(atan, mpfr_atan)
HB_FROM_MPFR(atanh, mpfr_atanh)
HB_FROM_MPFR(atanpi, mpfr_atanpi)
HB_FROM_MPFR(cbrt, mpfr_cbrt)
HB_FROM_MPFR(cos, mpfr_cos)
HB_FROM_MPFR(cosh, mpfr_cosh)
HB_FROM_MPFR(cospi, mpfr_cospi)
HB_FROM_MPFR(erf, mpfr_erf)
HB_FROM_MPFR(erfc, mpfr_erfc)
HB_FROM_MPFR(exp, mpfr_exp)
HB_FROM_MPFR(exp10, mpfr_exp10)
HB_FROM_MPFR(exp2, mpfr_exp2)
HB_FROM_MPFR(expm1, mpfr_expm1)
HB_FROM_MPFR(log, mpfr_log)
HB_FROM_MPFR(log10, mpfr_log10)
HB_FROM_MPFR(log1p, mpfr_log1p)
HB_FROM_MPFR(log2, mpfr_log2)
HB_FROM_MPFR(sin, mpfr_sin)
HB_FROM_MPFR(sinh, mpfr_sinh)
HB_FROM_MPFR(sinpi, mpfr_sinpi)
HB_FROM_MPFR(sqrt, mpfr_sqrt)
HB_FROM_MPFR(tan, mpfr_tan)
HB_FROM_MPFR(tanh, mpfr_tanh)
HB_FROM_MPFR(tanpi, mpfr_tanpi)
HB_FROM_MPFR(tgamma, mpfr_gamma)
#undef HB_FROM_MPFR

inline double rsqrt(double X) {
  // MPFR drops the sign of a zero; IEEE 754 keeps it.
  return X == 0 ? 1 / X : roundedToOdd(mpfr_rec_sqrt, BigFloat(X).get());
}

inline std::pair<double, double> sincos(double X) { return {sin(X), cos(X)}; }

inline std::pair<double, int> lgamma_r(double X) {
  int Sign = 0;
  const double Value = roundedToOdd(mpfr_lgamma, &Sign, BigFloat(X).get());
  const bool HasSign = X > 0 || (X < 0 && X != std::floor(X));
  return {Value, HasSign ? Sign : 0};
}

inline double lgamma(double X) { return lgamma_r(X).first; }

/// pi/180, with far more bits than a product with a half needs.
inline mpfr_srcptr radiansPerDegree() {
  static BigFloat Ratio(0, 128);
  [[maybe_unused]] static const bool Ready = [] {
    mpfr_const_pi(Ratio.get(), MPFR_RNDN);
    mpfr_div_ui(Ratio.get(), Ratio.get(), 180, MPFR_RNDN);
    return true;
  }();
  return Ratio.get();
}

inline double degrees(double X) {
  return roundedToOdd(mpfr_div, BigFloat(X).get(), radiansPerDegree());
}

inline double radians(double X) {
  return roundedToOdd(mpfr_mul, BigFloat(X).get(), radiansPerDegree());
}

/// Estimate, unless only Function can tell which way it rounds.
template <typename Fn, typename... Ts>
double filtered(double Estimate, Fn Function, Ts... Arguments) {
  return isNearTie(Estimate)
             ? roundedToOdd(Function, BigFloat(Arguments).get()...)
             : Estimate;
}

inline double atan2(double Y, double X) {
  return filtered(std::atan2(Y, X), mpfr_atan2, Y, X);
}

inline double atan2pi(double Y, double X) {
  return filtered(std::atan2(Y, X) * std::numbers::inv_pi, mpfr_atan2pi, Y, X);
}

inline double hypot(double X, double Y) {
  if (std::isinf(X) || std::isinf(Y))
    return INFINITY;
  return filtered(std::sqrt((X * X) + (Y * Y)), mpfr_hypot, X, Y);
}

inline double pow(double X, double Y) {
  return filtered(std::pow(X, Y), mpfr_pow, X, Y);
}

inline double pown(double X, int N) { return pow(X, N); }

inline double powr(double X, double Y) {
  // Where y * log(x) is undefined, powr is too.
  if (X < 0 || std::isunordered(X, Y) || (X == 1 && std::isinf(Y)) ||
      (Y == 0 && (X == 0 || std::isinf(X))))
    return NAN;
  return pow(std::fabs(X), Y);
}

inline double rootn(double X, int N) {
  const bool Odd = N % 2 != 0;
  if (N == 0 || (X < 0 && !Odd))
    return NAN;
  const double Root = std::pow(std::fabs(X), 1.0 / N);
  if (isNearTie(Root))
    return roundedToOdd(mpfr_rootn_si, BigFloat(X).get(), long(N));
  return Odd ? std::copysign(Root, X) : Root;
}

inline double fma(double X, double Y, double Z) {
  // The product of two halves is exact in double.
  return filtered((X * Y) + Z, mpfr_fma, X, Y, Z);
}

inline double mad(double X, double Y, double Z) { return fma(X, Y, Z); }

// The half_* functions may be off by 8192 ULP, so the C library will do.
inline float half_cos(float X) { return std::cos(X); }
inline float half_divide(float X, float Y) { return X / Y; }
inline float half_exp(float X) { return std::exp(X); }
inline float half_exp10(float X) { return std::pow(10.0F, X); }
inline float half_exp2(float X) { return std::exp2(X); }
inline float half_log(float X) { return std::log(X); }
inline float half_log10(float X) { return std::log10(X); }
inline float half_log2(float X) { return std::log2(X); }
inline float half_powr(float X, float Y) {
  return std::isnan(powr(X, Y)) ? NAN : std::pow(std::fabs(X), Y);
}
inline float half_recip(float X) { return 1 / X; }
inline float half_rsqrt(float X) { return 1 / std::sqrt(X); }
inline float half_sin(float X) { return std::sin(X); }
inline float half_sqrt(float X) { return std::sqrt(X); }
inline float half_tan(float X) { return std::tan(X); }

} // namespace hb::reference
// NOLINTEND(readability-identifier-naming)

#endif // HB_VERIFY_REFERENCE_TRANSCENDENTAL_H
