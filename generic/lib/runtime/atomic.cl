//===- atomic.cl - Atomic operations on halves ----------------------------===//
//
// Few devices have 16-bit atomics, so these use the toolchain's atomic_uint
// overloads on the aligned word that holds the half. All targets are
// little-endian.
//
//===----------------------------------------------------------------------===//

#if WIDTH == 1

// clang's header has these only where it also declares the functions.
#define SEQUENTIAL ((memory_order)__ATOMIC_SEQ_CST)
#define DEVICE ((memory_scope)__OPENCL_MEMORY_SCOPE_DEVICE)

/// How many halves of its word lie before *p.
#define POSITION(p) ((uint)((uintptr_t)(p) / sizeof(half) % 2))
#define WORD(space, p) ((volatile space atomic_uint *)((p) - POSITION(p)))

INLINE half extract(uint word, uint position) {
  return as_half((ushort)(word >> 16 * position));
}

INLINE uint insert(uint word, uint position, half x) {
  return (word & ~(0xffffu << 16 * position)) | (uint)as_ushort(x)
                                                    << 16 * position;
}

INLINE halfn update_exchange(halfn old, halfn x) { return (void)old, x; }
INLINE halfn update_fetch_add(halfn old, halfn x) {
  return narrow(widen(old) + widen(x));
}
INLINE halfn update_fetch_sub(halfn old, halfn x) {
  return narrow(widen(old) - widen(x));
}
INLINE halfn update_fetch_min(halfn old, halfn x) { return smaller(old, x); }
INLINE halfn update_fetch_max(halfn old, halfn x) { return larger(old, x); }

/// The forms that leave out the scope, and the order too.
#define DEFINE_DEFAULTS(space, result, name)                                   \
  EXPORT result name##_explicit(volatile space atomic_half *p, half x,         \
                                memory_order order) {                          \
    return name##_explicit(p, x, order, DEVICE);                               \
  }                                                                            \
  EXPORT result name(volatile space atomic_half *p, half x) {                  \
    return name##_explicit(p, x, SEQUENTIAL);                                  \
  }

#define DEFINE_UPDATE(space, operation)                                        \
  EXPORT half atomic_##operation##_explicit(volatile space atomic_half *p,     \
                                            half x, memory_order order,        \
                                            memory_scope scope) {              \
    uint word =                                                                \
        atomic_load_explicit(WORD(space, p), memory_order_relaxed, scope);     \
    for (;;) {                                                                 \
      half old = extract(word, POSITION(p));                                   \
      uint updated = insert(word, POSITION(p), update_##operation(old, x)[0]); \
      if (atomic_compare_exchange_weak_explicit(WORD(space, p), &word,         \
                                                updated, order,                \
                                                memory_order_relaxed, scope))  \
        return old;                                                            \
    }                                                                          \
  }                                                                            \
  DEFINE_DEFAULTS(space, half, atomic_##operation)

/// `own` is the address space in which the toolchain takes the expected value.
#define DEFINE_ATOMICS(space, own)                                             \
  IMPORT uint atomic_load_explicit(volatile space atomic_uint *, memory_order, \
                                   memory_scope);                              \
  IMPORT bool atomic_compare_exchange_weak_explicit(                           \
      volatile space atomic_uint *, own uint *, uint, memory_order,            \
      memory_order, memory_scope);                                             \
  DEFINE_UPDATE(space, exchange)                                               \
  DEFINE_UPDATE(space, fetch_add)                                              \
  DEFINE_UPDATE(space, fetch_sub)                                              \
  DEFINE_UPDATE(space, fetch_min)                                              \
  DEFINE_UPDATE(space, fetch_max)                                              \
  EXPORT void atomic_store_explicit(volatile space atomic_half *p, half x,     \
                                    memory_order order, memory_scope scope) {  \
    atomic_exchange_explicit(p, x, order, scope);                              \
  }                                                                            \
  DEFINE_DEFAULTS(space, void, atomic_store)                                   \
  EXPORT half atomic_load_explicit(volatile space atomic_half *p,              \
                                   memory_order order, memory_scope scope) {   \
    return extract(atomic_load_explicit(WORD(space, p), order, scope),         \
                   POSITION(p));                                               \
  }                                                                            \
  EXPORT half atomic_load_explicit(volatile space atomic_half *p,              \
                                   memory_order order) {                       \
    return atomic_load_explicit(p, order, DEVICE);                             \
  }                                                                            \
  EXPORT half atomic_load(volatile space atomic_half *p) {                     \
    return atomic_load_explicit(p, SEQUENTIAL);                                \
  }

DEFINE_ATOMICS(global, private)
DEFINE_ATOMICS(local, private)
DEFINE_ATOMICS(generic, generic)

#endif
