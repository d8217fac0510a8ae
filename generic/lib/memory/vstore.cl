//===- vstore.cl - vstore, vstore_half and vstorea_half -------------------===//

#include "convert/rounding.h"
#include "memory/access.h"

#define DEFINE_VSTORE(space, name)                                             \
  EXPORT void name(halfn x, size_t offset, space half *p) {                    \
    store(x, p + offset * WIDTH);                                              \
  }

#define DEFINE_NARROWING_STORE(space, name, type, convert, access, stride)     \
  EXPORT void name(GENTYPE(type) x, size_t offset, space half *p) {            \
    access(convert(stand_in((type##n)x)), p + offset * stride);                \
  }

#define DEFINE_VSTORE_HALF(mode, name, type, access, stride)                   \
  FOR_EACH_WRITABLE_SPACE(DEFINE_NARROWING_STORE, JOIN(GENTYPE(name), mode),   \
                          type, NARROW_FOR_STORE(mode), access, stride)

FOR_EACH_MODE(DEFINE_VSTORE_HALF, vstore_half, float, store, WIDTH)
FOR_EACH_MODE(DEFINE_VSTORE_HALF, vstore_half, double, store, WIDTH)

#if WIDTH > 1
FOR_EACH_WRITABLE_SPACE(DEFINE_VSTORE, GENTYPE(vstore))
FOR_EACH_MODE(DEFINE_VSTORE_HALF, vstorea_half, float, store_aligned,
              ALIGNED_STRIDE)
FOR_EACH_MODE(DEFINE_VSTORE_HALF, vstorea_half, double, store_aligned,
              ALIGNED_STRIDE)
#endif
