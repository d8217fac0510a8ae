//===- log1p.cl - log(1 + x) ----------------------------------------------===//
//
// 1 + x is exact in float for all but the smallest x, where a short polynomial
// takes over.
//
//===----------------------------------------------------------------------===//

#include <constants/log1p.h>
#include <math/kernels/log2.h>

BUILTIN halfn log1p(halfn x) {
  floatn wide = widen(x);
  floatn y = logarithm(1 + wide, log1p_scale, log1p_kernel);
  y = fabs(wide) < log1p_small ? wide * polyeval(wide, log1p_poly) : y;
  return correct(x, narrow(y), log1p_exceptional_cases);
}
