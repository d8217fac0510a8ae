//===- ptx.h - PTX instructions over vectors ------------------------------===//
//
// Inline assembly keeps pairs of halves in one register, which LLVM 15 does
// not, and keeps LLVM from folding an approximation with other arithmetic than
// the hardware's.
//
//===----------------------------------------------------------------------===//

#pragma once

#define FOR_EACH_LANE(i) unrolled_for (int i = 0; i < WIDTH; ++i)
#define FOR_EACH_PAIR(i) unrolled_for (int i = 0; i < WIDTH; i += 2)

/// The lane that pairs with lane i. The last of an odd width pairs with itself.
#define PARTNER(i) (i + 1 < WIDTH ? i + 1 : i)

INLINE uint get_pair(halfn x, int i) {
  return as_uint((half2)(x[i], x[PARTNER(i)]));
}

INLINE halfn set_pair(halfn x, int i, uint pair) {
  x[PARTNER(i)] = as_half2(pair).hi;
  x[i] = as_half2(pair).lo;
  return x;
}

/// Defines `<to>n name(from)`, given the constraints of a lane of each.
#define PTX_LANES(to, name, from, instruction, output, input)                  \
  INLINE to##n name(from x) {                                                  \
    to##n result;                                                              \
    FOR_EACH_LANE (i) {                                                        \
      to lane;                                                                 \
      __asm__(instruction " %0, %1;" : output(lane) : input(x[i]));            \
      result[i] = lane;                                                        \
    }                                                                          \
    return result;                                                             \
  }

/// Defines `floatn name(floatn)`.
#define PTX_FLOAT_UNARY(name, instruction)                                     \
  PTX_LANES(float, name, floatn, instruction, "=f", "f")

/// Defines `halfn name(from)` from a conversion of one lane.
#define PTX_NARROW(name, from, instruction, input)                             \
  PTX_LANES(short, name##_bits, from, instruction, "=h", input)                \
  INLINE halfn name(from x) { return as_halfn(name##_bits(x)); }

/// Defines `floatn name(floatn, floatn)`.
#define PTX_FLOAT_BINARY(name, instruction)                                    \
  INLINE floatn name(floatn a, floatn b) {                                     \
    FOR_EACH_LANE (i) {                                                        \
      float lane;                                                              \
      __asm__(instruction " %0, %1, %2;" : "=f"(lane) : "f"(a[i]), "f"(b[i])); \
      a[i] = lane;                                                             \
    }                                                                          \
    return a;                                                                  \
  }

/// Defines `halfn name(halfn)` from an instruction on pairs.
#define PTX_PAIR_UNARY(name, instruction)                                      \
  INLINE halfn name(halfn x) {                                                 \
    FOR_EACH_PAIR (i) {                                                        \
      uint pair;                                                               \
      __asm__(instruction " %0, %1;" : "=r"(pair) : "r"(get_pair(x, i)));      \
      x = set_pair(x, i, pair);                                                \
    }                                                                          \
    return x;                                                                  \
  }

/// Defines `halfn name(halfn, halfn)` from an instruction on pairs.
#define PTX_PAIR_BINARY(name, instruction)                                     \
  INLINE halfn name(halfn a, halfn b) {                                        \
    FOR_EACH_PAIR (i) {                                                        \
      uint pair;                                                               \
      __asm__(instruction " %0, %1, %2;"                                       \
              : "=r"(pair)                                                     \
              : "r"(get_pair(a, i)), "r"(get_pair(b, i)));                     \
      a = set_pair(a, i, pair);                                                \
    }                                                                          \
    return a;                                                                  \
  }

/// Defines `halfn name(floatn)` from a conversion to pairs.
#define PTX_PAIR_NARROW(name, instruction)                                     \
  INLINE halfn name(floatn x) {                                                \
    halfn result = 0;                                                          \
    FOR_EACH_PAIR (i) {                                                        \
      uint pair;                                                               \
      __asm__(instruction " %0, %1, %2;"                                       \
              : "=r"(pair)                                                     \
              : "f"(x[PARTNER(i)]), "f"(x[i]));                                \
      result = set_pair(result, i, pair);                                      \
    }                                                                          \
    return result;                                                             \
  }
