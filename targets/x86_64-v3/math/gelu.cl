//===- gelu.cl - From a table of 128 KiB ----------------------------------===//

#include <lookup.h>

#if WIDTH == 1
#define hb_gelu computed_gelu
#include_next <math/gelu.cl>
#undef hb_gelu
#endif

TABULATE(gelu, 0, 0x10000)

BUILTIN halfn hb_gelu(halfn x) { return LOOK_UP(gelu, as_ushortn(x)); }
