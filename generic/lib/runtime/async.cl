//===- async.cl - Asynchronous copies and prefetch ------------------------===//
//
// These forward to the toolchain's ushort overloads. Every copy goes to the
// strided one, as LLVM 22's SPIR-V back end mistranslates the other.
//
//===----------------------------------------------------------------------===//

typedef GENTYPE(half) element;
typedef GENTYPE(ushort) element_bits;

#define DEFINE_COPIES(to, from)                                                \
  IMPORT event_t async_work_group_strided_copy(                                \
      to element_bits *, const from element_bits *, size_t, size_t, event_t);  \
  EXPORT event_t async_work_group_strided_copy(                                \
      to element *target, const from element *source, size_t count,            \
      size_t stride, event_t event) {                                          \
    return async_work_group_strided_copy((to element_bits *)target,            \
                                         (const from element_bits *)source,    \
                                         count, stride, event);                \
  }                                                                            \
  EXPORT event_t async_work_group_copy(to element *target,                     \
                                       const from element *source,             \
                                       size_t count, event_t event) {          \
    return async_work_group_strided_copy(target, source, count, 1, event);     \
  }

DEFINE_COPIES(local, global)
DEFINE_COPIES(global, local)

IMPORT void prefetch(const global element_bits *, size_t);
EXPORT void prefetch(const global element *p, size_t count) {
  prefetch((const global element_bits *)p, count);
}
