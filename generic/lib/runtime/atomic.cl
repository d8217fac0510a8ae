//===- atomic.cl - Atomic operations on halves ----------------------------===//
//
// Few devices have 16-bit atomics, so these use the toolchain's atomic_uint
// overloads on the aligned word that holds the half. All targets are
// little-endian.
//
//===----------------------------------------------------------------------===//

#if WIDTH == 1

// Clang's header names these only where it also declares the functions.
#define SEQUENTIAL ((memory_order)__ATOMIC_SEQ_CST)
#define DEVICE ((memory_scope)__OPENCL_MEMORY_SCOPE_DEVICE)

typedef enum { EXCHANGE, ADD, SUBTRACT, MINIMUM, MAXIMUM } operation;

INLINE half apply(operation op, halfn old, halfn x) {
  switch (op) {
  case EXCHANGE:
    return x[0];
  case ADD:
    return narrow(widen(old) + widen(x))[0];
  case SUBTRACT:
    return narrow(widen(old) - widen(x))[0];
  case MINIMUM:
    return smaller(old, x)[0];
  case MAXIMUM:
    return larger(old, x)[0];
  }
}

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

/// Defines `observe` and `update`. The toolchain takes the expected value of an
/// exchange in the address space `own`.
#define DEFINE_SHARED_ACCESS(space, own)                                       \
  IMPORT uint atomic_load_explicit(volatile space atomic_uint *, memory_order, \
                                   memory_scope);                              \
  IMPORT bool atomic_compare_exchange_weak_explicit(                           \
      volatile space atomic_uint *, own uint *, uint, memory_order,            \
      memory_order, memory_scope);                                             \
  INLINE half observe(volatile space atomic_half *p, memory_order order,       \
                      memory_scope scope) {                                    \
    return extract(atomic_load_explicit(WORD(space, p), order, scope),         \
                   POSITION(p));                                               \
  }                                                                            \
  INLINE half update(operation op, volatile space atomic_half *p, half x,      \
                     memory_order order, memory_scope scope) {                 \
    uint word =                                                                \
        atomic_load_explicit(WORD(space, p), memory_order_relaxed, scope);     \
    for (;;) {                                                                 \
      half old = extract(word, POSITION(p));                                   \
      uint updated = insert(word, POSITION(p), apply(op, old, x));             \
      if (atomic_compare_exchange_weak_explicit(WORD(space, p), &word,         \
                                                updated, order,                \
                                                memory_order_relaxed, scope))  \
        return old;                                                            \
    }                                                                          \
  }

/// Defines the three forms of a function: with an order and a scope, with an
/// order alone, and with neither.
#define DEFINE_FORMS(result, name, body, ...)                                  \
  EXPORT result name##_explicit(__VA_ARGS__, memory_order order,               \
                                memory_scope scope) {                          \
    body;                                                                      \
  }                                                                            \
  EXPORT result name##_explicit(__VA_ARGS__, memory_order order) {             \
    const memory_scope scope = DEVICE;                                         \
    body;                                                                      \
  }                                                                            \
  EXPORT result name(__VA_ARGS__) {                                            \
    const memory_order order = SEQUENTIAL;                                     \
    const memory_scope scope = DEVICE;                                         \
    body;                                                                      \
  }

#define DEFINE_UPDATE(space, name, op)                                         \
  DEFINE_FORMS(half, name, return update(op, p, x, order, scope),              \
               volatile space atomic_half * p, half x)

#define DEFINE_ATOMIC_STORE(space, type)                                       \
  DEFINE_FORMS(void, atomic_store,                                             \
               update(EXCHANGE, p, *(private half *)&x, order, scope),         \
               volatile space atomic_half *p, type x)

/// Clang's header gives atomic_store a half, and its implicit declarations an
/// atomic_half.
#define DEFINE_ATOMICS(space)                                                  \
  DEFINE_FORMS(half, atomic_load, return observe(p, order, scope),             \
               volatile space atomic_half * p)                                 \
  DEFINE_ATOMIC_STORE(space, half)                                             \
  DEFINE_ATOMIC_STORE(space, atomic_half)                                      \
  DEFINE_UPDATE(space, atomic_exchange, EXCHANGE)                              \
  DEFINE_UPDATE(space, atomic_fetch_add, ADD)                                  \
  DEFINE_UPDATE(space, atomic_fetch_sub, SUBTRACT)                             \
  DEFINE_UPDATE(space, atomic_fetch_min, MINIMUM)                              \
  DEFINE_UPDATE(space, atomic_fetch_max, MAXIMUM)

DEFINE_SHARED_ACCESS(global, private)
DEFINE_ATOMICS(global)
DEFINE_SHARED_ACCESS(local, private)
DEFINE_ATOMICS(local)
DEFINE_SHARED_ACCESS(generic, generic)
DEFINE_ATOMICS(generic)

#ifndef PRIVATE_IS_GENERIC

// Without the generic address space, clang's header declares private overloads
// in its place. No other work-item can see private memory.

INLINE half observe(volatile private atomic_half *p, memory_order order,
                    memory_scope scope) {
  (void)order, (void)scope;
  return *(volatile private half *)p;
}

INLINE half update(operation op, volatile private atomic_half *p, half x,
                   memory_order order, memory_scope scope) {
  half old = observe(p, order, scope);
  *(volatile private half *)p = apply(op, old, x);
  return old;
}

DEFINE_ATOMICS(private)

#endif
#endif
