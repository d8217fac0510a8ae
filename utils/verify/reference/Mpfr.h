//===- Mpfr.h - MPFR results that round correctly to half -----------------===//
//
// A result is carried as a double that is rounded to odd: truncated, with its
// last bit set if anything was lost. Rounding that to half is the same as
// rounding the true value, subnormals and overflow included.
//
//===----------------------------------------------------------------------===//

#ifndef HB_VERIFY_REFERENCE_MPFR_H
#define HB_VERIFY_REFERENCE_MPFR_H

#include "verify/reference/Half.h"

#include <mpfr.h>

static_assert(MPFR_VERSION >= MPFR_VERSION_NUM(4, 2, 0),
              "the pi functions, powr and rootn need MPFR 4.2 (libmpfr-dev)");

namespace hb {

/// An mpfr_t that frees itself.
class BigFloat {
public:
  explicit BigFloat(double X, mpfr_prec_t Precision = 53) {
    mpfr_init2(Number, Precision);
    mpfr_set_d(Number, X, MPFR_RNDN);
  }
  BigFloat(const BigFloat &) = delete;
  BigFloat &operator=(const BigFloat &) = delete;
  ~BigFloat() { mpfr_clear(Number); }

  mpfr_ptr get() { return Number; }

private:
  mpfr_t Number;
};

/// Calls Function(result, Arguments..., mode) and rounds its result to odd.
template <typename Fn, typename... Ts>
[[gnu::noinline]] double roundedToOdd(Fn Function, Ts... Arguments) {
  BigFloat Result(0, 24);
  const bool Inexact = Function(Result.get(), Arguments..., MPFR_RNDZ) != 0;
  const double Truncated = mpfr_get_d(Result.get(), MPFR_RNDZ);
  return std::bit_cast<double>(std::bit_cast<uint64_t>(Truncated) |
                               uint64_t(Inexact));
}

/// Whether a result of the C library could round to another half than the true
/// value does. This allows it an error of 2^-44, some 250 ULP of double.
inline bool isNearTie(double Estimate) {
  // A tie has at most 12 significant bits, which quickly rules most values out.
  const uint64_t Rest = (std::bit_cast<uint64_t>(Estimate) + 1024) << 23;
  if (Rest >> 23 > 2048)
    return false;
  return roundToHalf(Estimate * (1 - 0x1p-44)) !=
         roundToHalf(Estimate * (1 + 0x1p-44));
}

} // namespace hb

#endif // HB_VERIFY_REFERENCE_MPFR_H
