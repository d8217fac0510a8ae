//===- cbrt.cl - Cube root ------------------------------------------------===//
//
// The bits of a float are roughly its logarithm, so a third of them gives a
// guess g at a^(-1/3). With a g^3 = 1 + d, cbrt a = a g^2 (1 + d)^(-2/3), and a
// polynomial gives the last factor.
//
//===----------------------------------------------------------------------===//

#include <constants/cbrt.h>

BUILTIN halfn cbrt(halfn x) {
  // A widened half ends in 13 zeros, which make room for the multiplication.
  const int third = (1 << 13) / 3, one = as_int(1.0f);
  floatn a = fabs(widen(x));
  floatn guess = as_floatn(one - ((as_intn(a) >> 13) - (one >> 13)) * third);
  floatn y = a * guess * guess;
  y *= polyeval(fma(y, guess, -1.0f), cbrt_poly);
  return correct(x, with_sign(narrow(y), x), cbrt_exceptional_cases);
}
