//===- round_half.h - Rounding a half to an integer -----------------------===//

#pragma once

INLINE halfn whole_rte(halfn x) { return narrow(rint(widen(x))); }
INLINE halfn whole_rtz(halfn x) { return narrow(trunc(widen(x))); }
INLINE halfn whole_rtp(halfn x) { return narrow(ceil(widen(x))); }
INLINE halfn whole_rtn(halfn x) { return narrow(floor(widen(x))); }
