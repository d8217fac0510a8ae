//===- rsqrt.cl - 1 / sqrt(x) ---------------------------------------------===//

#include <tables/rsqrt.h>

BUILTIN halfn rsqrt(halfn x) {
  return correct(x, narrow(fitted_rsqrt(widen(x))), rsqrt_corrections);
}
