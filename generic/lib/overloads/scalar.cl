//===- scalar.cl - The scalar overloads of the table's builtins -----------===//

#include "overloads/wrap.h"

#if WIDTH == 1
#define HB_BUILTIN(f, shape, ...) WRAP_##shape(EXPORT, f, f, private)
#define HB_EXTENSION(f, ...) HB_BUILTIN(hb_##f, __VA_ARGS__)
#include "half-builtins/builtins.def"
#endif
