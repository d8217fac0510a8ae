//===- memory.cl - Loads and stores ---------------------------------------===//
//
// These are declared as a reader does it, for whom there is no const and no
// unsigned offset.
//
//===----------------------------------------------------------------------===//

#include "memory/access.h"
#include "spirv_names/names.h"

#if WIDTH == 1
#define SUFFIXED(name) name
#define AND_WIDTH
#else
#define SUFFIXED(name) name##n
#define AND_WIDTH , int width UNUSED
#endif

#define ALIAS_LOAD(space, f, type)                                             \
  EXPORT GENTYPE(type) JOIN(SUFFIXED(__spirv_ocl_##f), RETURNING(, type))(     \
      long offset, space half *p AND_WIDTH) {                                  \
    return GENTYPE(f)(offset, p);                                              \
  }

#define ALIAS_STORE(space, f, type)                                            \
  EXPORT void SUFFIXED(__spirv_ocl_##f)(GENTYPE(type) x, long offset,          \
                                        space half *p) {                       \
    GENTYPE(f)(x, offset, p);                                                  \
  }

/// SPIR-V's FP Rounding Mode.
enum { RTE, RTZ, RTP, RTN };

#define ALIAS_ROUNDING_STORE(space, f, type)                                   \
  ALIAS_STORE(space, f, type)                                                  \
  EXPORT void JOIN(SUFFIXED(__spirv_ocl_##f), _r)(                             \
      GENTYPE(type) x, long offset, space half *p, int mode) {                 \
    (mode == RTZ   ? JOIN(GENTYPE(f), _rtz)(x, offset, p)                      \
     : mode == RTP ? JOIN(GENTYPE(f), _rtp)(x, offset, p)                      \
     : mode == RTN ? JOIN(GENTYPE(f), _rtn)(x, offset, p)                      \
                   : JOIN(GENTYPE(f), _rte)(x, offset, p));                    \
  }

FOR_EACH_READABLE_SPACE(ALIAS_LOAD, vload_half, float)
FOR_EACH_WRITABLE_SPACE(ALIAS_ROUNDING_STORE, vstore_half, float)
FOR_EACH_WRITABLE_SPACE(ALIAS_ROUNDING_STORE, vstore_half, double)

#if WIDTH > 1
FOR_EACH_READABLE_SPACE(ALIAS_LOAD, vload, half)
FOR_EACH_READABLE_SPACE(ALIAS_LOAD, vloada_half, float)
FOR_EACH_WRITABLE_SPACE(ALIAS_STORE, vstore, half)
FOR_EACH_WRITABLE_SPACE(ALIAS_ROUNDING_STORE, vstorea_half, float)
FOR_EACH_WRITABLE_SPACE(ALIAS_ROUNDING_STORE, vstorea_half, double)
#endif
