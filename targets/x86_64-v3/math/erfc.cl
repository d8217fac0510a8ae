//===- erfc.cl - From a table of 128 KiB ----------------------------------===//

#include <lookup.h>

#if WIDTH == 1
#define erfc computed_erfc
#include_next <math/erfc.cl>
#undef erfc
#endif

TABULATE(erfc, 0, 0x10000)

BUILTIN halfn erfc(halfn x) { return LOOK_UP(erfc, as_ushortn(x)); }
