//===- exp2.cl - 2^x by vreduceps and vscalefps ---------------------------===//
//
// The first takes the fraction of x, which is 0 for an infinity. The second
// overflows and underflows by itself, so x needs no limits.
//
//===----------------------------------------------------------------------===//

#if WIDTH == 16
#include "embedded_rounding.h"
#include <constants/exp2.h>

BUILTIN halfn exp2(halfn x) {
  floatn wide = widen(x);
  floatn r = __builtin_ia32_reduceps512_mask(wide, ROUND_TO_NEAREST, wide,
                                             0xffff, ROUND_AS_SET);
  floatn y = __builtin_ia32_scalefps512_mask(polyeval(r, exp2_kernel), wide - r,
                                             wide, 0xffff, ROUND_AS_SET);
  return correct(x, narrow(y), exp2_exceptional_cases);
}
#else
#include_next <math/exp2.cl>
#endif
