//===- lgamma.cl - From a table of 128 KiB --------------------------------===//

#include <lookup.h>

#if WIDTH == 1
#define lgamma computed_lgamma
#include_next <math/lgamma.cl>
#undef lgamma
#endif

TABULATE(lgamma, 0, 0x10000)

BUILTIN halfn lgamma(halfn x) { return LOOK_UP(lgamma, as_ushortn(x)); }
