//===- Composed.cpp - Array forms that NumPy has and OpenCL has not -------===//

#include "Composed.h"

#include "Halves.h"
#include "Target.h"

#include "half-builtins/half-builtins.h"

namespace hb::python::composed {

void reciprocal(hb_f16 *Results, const hb_f16 *X, size_t Count) {
  reinterpret_cast<decltype(__hb_divide_f16_scalar_array) *>(
      functions().divide_f16_scalar_array)(Results, 1, X, Count);
}

void square(hb_f16 *Results, const hb_f16 *X, size_t Count) {
  reinterpret_cast<decltype(__hb_multiply_f16_array) *>(
      functions().multiply_f16_array)(Results, X, X, Count);
}

/// The greater of each pair if \p Sense is 1, and the lesser if it is -1.
HB_WIDE_LOOP static void choose(int16_t *Results, const int16_t *X,
                                const int16_t *Y, size_t Count, int16_t Sense,
                                bool PrefersNaN) {
  auto Rank = [=](int16_t Half) -> int16_t {
    const int16_t OfNumber = (Half < 0 ? -Sense : Sense) * magnitude(Half);
    const int16_t OfNaN = PrefersNaN ? INT16_MAX : INT16_MIN;
    return isNaN(Half) ? OfNaN : OfNumber;
  };
  for (size_t I = 0; I != Count; ++I) {
    const int16_t First = X[I], Second = Y[I];
    Results[I] = Rank(First) >= Rank(Second) ? First : Second;
  }
}

void fmax(int16_t *Results, const int16_t *X, const int16_t *Y, size_t Count) {
  choose(Results, X, Y, Count, 1, /*PrefersNaN=*/false);
}

void fmin(int16_t *Results, const int16_t *X, const int16_t *Y, size_t Count) {
  choose(Results, X, Y, Count, -1, /*PrefersNaN=*/false);
}

void maximum(int16_t *Results, const int16_t *X, const int16_t *Y,
             size_t Count) {
  choose(Results, X, Y, Count, 1, /*PrefersNaN=*/true);
}

void minimum(int16_t *Results, const int16_t *X, const int16_t *Y,
             size_t Count) {
  choose(Results, X, Y, Count, -1, /*PrefersNaN=*/true);
}

} // namespace hb::python::composed
