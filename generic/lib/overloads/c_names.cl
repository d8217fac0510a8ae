//===- c_names.cl - The names that half-builtins.h declares ---------------===//

#include "overloads/wrap.h"

#if WIDTH == 1
#define C_NAME(f) __hb_##f##_f16
#else
#define C_NAME(f) JOIN(__hb_##f##_f16x, WIDTH)
#endif

// The half_* functions take floats, and have no C names.
#define KEEP_Fast(definition)
#define KEEP_Transcendental(definition) definition
#define KEEP_Math(definition) definition
#define KEEP_Common(definition) definition
#define KEEP_Relational(definition) definition

#define HB_BUILTIN(f, shape, family, ...)                                      \
  KEEP_##family(WRAP_##shape(, C_NAME(f), f, generic))
#define HB_EXTENSION(f, shape, ...) WRAP_##shape(, C_NAME(f), hb_##f, generic)
#include "half-builtins/builtins.def"
