//===- Exact.h - References whose results double holds exactly ------------===//
//
// These follow the wording of the OpenCL C specification. Reference.cpp
// explains the parameter types.
//
//===----------------------------------------------------------------------===//

#ifndef HB_VERIFY_REFERENCE_EXACT_H
#define HB_VERIFY_REFERENCE_EXACT_H

#include "verify/reference/Half.h"

#include <climits>
#include <utility>

namespace hb::reference {

inline double ceil(double X) { return std::ceil(X); }
inline double floor(double X) { return std::floor(X); }
inline double rint(double X) { return std::rint(X); }
inline double round(double X) { return std::round(X); }
inline double trunc(double X) { return std::trunc(X); }
inline double logb(double X) { return std::logb(X); }
inline double ldexp(double X, int N) { return std::ldexp(X, N); }
inline double fdim(double X, double Y) { return X <= Y ? 0 : X - Y; }

inline int ilogb(double X) {
  if (X == 0)
    return INT_MIN;
  return std::isfinite(X) ? std::ilogb(X) : INT_MAX;
}

inline std::pair<double, int> frexp(double X) {
  int Exponent = 0;
  const double Fraction = std::isfinite(X) ? std::frexp(X, &Exponent) : X;
  return {Fraction, Exponent};
}

inline std::pair<double, double> modf(double X) {
  double Whole = 0;
  const double Fraction = std::modf(X, &Whole);
  return {Fraction, Whole};
}

inline std::pair<double, double> fract(double X) {
  if (X == 0 || std::isinf(X))
    return {std::copysign(0.0, X), X};
  return {std::min(X - std::floor(X), 0x1.ffcp-1), std::floor(X)};
}

/// |X| - q * |Y| with the sign of X applied, and the low bits of q. The
/// quotient q is truncated or the nearest.
inline std::pair<double, int> divide(double X, double Y, bool Nearest) {
  if (!std::isfinite(X) || std::isnan(Y) || Y == 0)
    return {NAN, 0};
  if (std::isinf(Y))
    return {X, 0};
  // Every finite half is a whole multiple of 2^-24.
  const auto Dividend = int64_t(std::fabs(X) * 0x1p24);
  const auto Divisor = int64_t(std::fabs(Y) * 0x1p24);
  int64_t Quotient = Dividend / Divisor;
  if (Nearest && (2 * (Dividend % Divisor)) + (Quotient & 1) > Divisor)
    ++Quotient;
  const int Low = int(Quotient & 127);
  return {double(Dividend - (Quotient * Divisor)) * std::copysign(0x1p-24, X),
          std::signbit(X) == std::signbit(Y) ? Low : -Low};
}

inline double fmod(double X, double Y) { return divide(X, Y, false).first; }
inline double remainder(double X, double Y) { return divide(X, Y, true).first; }
inline std::pair<double, int> remquo(double X, double Y) {
  return divide(X, Y, true);
}

/// X < Y, with -0 below +0.
inline bool isBelow(double X, double Y) {
  return X < Y || (X == Y && std::signbit(X));
}

inline double fmax(double X, double Y) {
  return std::isnan(X) || isBelow(X, Y) ? Y : X;
}
inline double fmin(double X, double Y) {
  return std::isnan(X) || isBelow(Y, X) ? Y : X;
}
inline double max(double X, double Y) { return fmax(X, Y); }
inline double min(double X, double Y) { return fmin(X, Y); }
inline double clamp(double X, double Low, double High) {
  return fmin(fmax(X, Low), High);
}

inline double maxmag(double X, double Y) {
  if (!std::islessgreater(std::fabs(X), std::fabs(Y)))
    return fmax(X, Y);
  return std::fabs(X) > std::fabs(Y) ? X : Y;
}
inline double minmag(double X, double Y) {
  if (!std::islessgreater(std::fabs(X), std::fabs(Y)))
    return fmin(X, Y);
  return std::fabs(X) < std::fabs(Y) ? X : Y;
}

inline double sign(double X) {
  if (std::isnan(X))
    return 0;
  return X == 0 ? X : std::copysign(1.0, X);
}
inline double step(double Edge, double X) { return X < Edge ? 0 : 1; }

// The specification leaves the accuracy of these two open. They are good to
// double precision, as a yardstick.
inline double mix(double X, double Y, double A) { return X + ((Y - X) * A); }
inline double smoothstep(double Low, double High, double X) {
  const double T = clamp((X - Low) / (High - Low), 0, 1);
  return T * T * (3 - (2 * T));
}

inline uint16_t fabs(uint16_t X) { return X & ~HalfSignBit; }
inline uint16_t nan(uint16_t Code) { return HalfQuietNaN | Code; }
inline uint16_t copysign(uint16_t X, uint16_t Y) {
  return fabs(X) | (Y & HalfSignBit);
}
inline uint16_t bitselect(uint16_t A, uint16_t B, uint16_t Mask) {
  return (A & ~Mask) | (B & Mask);
}

inline uint16_t nextafter(uint16_t From, uint16_t To) {
  if (isHalfNaN(From) || isHalfNaN(To))
    return HalfQuietNaN;
  const float X = halfToFloat(From);
  const float Y = halfToFloat(To);
  if (X == Y)
    return To;
  if (X == 0)
    return copysign(1, To);
  return (X < Y) == (X > 0) ? From + 1 : From - 1;
}

inline bool isequal(double X, double Y) { return X == Y; }
inline bool isnotequal(double X, double Y) { return X != Y; }
inline bool isgreater(double X, double Y) { return X > Y; }
inline bool isgreaterequal(double X, double Y) { return X >= Y; }
inline bool isless(double X, double Y) { return X < Y; }
inline bool islessequal(double X, double Y) { return X <= Y; }
inline bool islessgreater(double X, double Y) { return X < Y || X > Y; }
inline bool isordered(double X, double Y) { return !std::isunordered(X, Y); }
inline bool isunordered(double X, double Y) { return std::isunordered(X, Y); }
inline bool isfinite(double X) { return std::isfinite(X); }
inline bool isinf(double X) { return std::isinf(X); }
inline bool isnan(double X) { return std::isnan(X); }
inline bool signbit(double X) { return std::signbit(X); }
inline bool isnormal(double X) {
  return std::isfinite(X) && std::fabs(X) >= 0x1p-14;
}

} // namespace hb::reference

#endif // HB_VERIFY_REFERENCE_EXACT_H
