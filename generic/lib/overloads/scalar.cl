//===- scalar.cl - The scalar overloads of the table's builtins -----------===//

#include "overloads/wrap.h"

#if WIDTH == 1
#define HB_BUILTIN(f, shape, ...) WRAP_##shape(EXPORT, f, f, private)
#include "half-builtins/builtins.def"
#endif
