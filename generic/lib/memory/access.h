//===- access.h - Loading and storing halves ------------------------------===//
//
// load and store need only a half's alignment, and touch WIDTH halves exactly.
// The aligned forms need a vector's.
//
//===----------------------------------------------------------------------===//

#pragma once

#if WIDTH == 3
// Clang would access a vector of three lanes as four.
#define LOAD(space, type, p) (halfn)(p[0], p[1], p[2])
#define STORE(space, type, p, x) (p[0] = x.s0, p[1] = x.s1, p[2] = x.s2)
#else
#define LOAD(space, type, p) *(const space type *)p
#define STORE(space, type, p, x) *(space type *)p = to_gentype(x)
#endif

typedef GENTYPE(half) aligned_halves;
typedef GENTYPE(half) __attribute__((aligned(2))) unaligned_halves;

#define DEFINE_LOAD(space, name, type)                                         \
  INLINE halfn name(const space half *p) { return LOAD(space, type, p); }
#define DEFINE_STORE(space, name, type)                                        \
  INLINE void name(halfn x, space half *p) { STORE(space, type, p, x); }

#define FOR_EACH_READABLE_SPACE(X, ...)                                        \
  X(constant, __VA_ARGS__) FOR_EACH_WRITABLE_SPACE(X, __VA_ARGS__)

FOR_EACH_READABLE_SPACE(DEFINE_LOAD, load, unaligned_halves)
FOR_EACH_READABLE_SPACE(DEFINE_LOAD, load_aligned, aligned_halves)
FOR_EACH_WRITABLE_SPACE(DEFINE_STORE, store, unaligned_halves)
FOR_EACH_WRITABLE_SPACE(DEFINE_STORE, store_aligned, aligned_halves)

/// The distance between aligned vectors, in halves.
#define ALIGNED_STRIDE (WIDTH == 3 ? 4 : WIDTH)
