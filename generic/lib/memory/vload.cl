//===- vload.cl - vload, vload_half and vloada_half -----------------------===//

#include "memory/access.h"

#define DEFINE_VLOAD(space, name)                                              \
  EXPORT halfn name(size_t offset, const space half *p) {                      \
    return load(p + offset * WIDTH);                                           \
  }

#define DEFINE_VLOAD_HALF(space, name, access, stride)                         \
  EXPORT GENTYPE(float) name(size_t offset, const space half *p) {             \
    return to_gentype(widen(access(p + offset * stride)));                     \
  }

FOR_EACH_READABLE_SPACE(DEFINE_VLOAD_HALF, GENTYPE(vload_half), load, WIDTH)

#if WIDTH > 1
FOR_EACH_READABLE_SPACE(DEFINE_VLOAD, GENTYPE(vload))
FOR_EACH_READABLE_SPACE(DEFINE_VLOAD_HALF, GENTYPE(vloada_half), load_aligned,
                        ALIGNED_STRIDE)
#endif
