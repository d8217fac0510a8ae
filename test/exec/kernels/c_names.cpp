//===- c_names.cpp - Every C-linkage name, called from C++ ----------------===//
//
// The execution suite compiles this with clang and a target's bitcode. Each
// apply_* function calls one builtin, on vector I of the arrays A, B and C, and
// writes to the arrays R and S.
//
//===----------------------------------------------------------------------===//

#define HB_NO_INLINE
#include "half-builtins/half-builtins.h"

/// Vector I of an array, in which vectors of three lanes are not padded.
template <int Width> struct Element {
  char *Array;
  long I;

  template <typename T>
  static constexpr long Bytes = Width == 3 ? sizeof(T) / 4 * 3 : sizeof(T);

  template <typename T> T load() const {
    T Value;
    __builtin_memcpy(&Value, Array + I * Bytes<T>, Bytes<T>);
    return Value;
  }
  template <typename T> void store(T Value) const {
    __builtin_memcpy(Array + I * Bytes<T>, &Value, Bytes<T>);
  }
};

#define AT(Array)                                                              \
  Element<Width> { Array, I }
#define X AT(A).load<Half>()
#define Y AT(B).load<Half>()
#define WITH_POINTER(Type, Call)                                               \
  Type Stored;                                                                 \
  AT(R).store(Call);                                                           \
  AT(S).store(Stored)
// Truth is written as 1 in a short.
#define TRUTH(Call) AT(R).store(Short(Width == 1 ? Call : -Call))

#define H_H(F) AT(R).store(F(X))
#define I_H(F) AT(R).store(F(X))
#define H_HH(F) AT(R).store(F(X, Y))
#define H_HHH(F) AT(R).store(F(X, Y, AT(C).load<Half>()))
#define H_HI(F) AT(R).store(F(X, AT(B).load<Int>()))
#define H_U(F) AT(R).store(F(AT(A).load<UShort>()))
#define H_HPH(F) WITH_POINTER(Half, F(X, &Stored))
#define H_HPI(F) WITH_POINTER(Int, F(X, &Stored))
#define H_HHPI(F) WITH_POINTER(Int, F(X, Y, &Stored))
#define B_H(F) TRUTH(F(X))
#define B_HH(F) TRUTH(F(X, Y))
// The half_* functions have no C names.
#define F_F(F)
#define F_FF(F)

using hb_i16 = short;

#define APPLY(Name, Shape, Suffix, Lanes)                                      \
  extern "C" void apply_##Name##_##Lanes(long I, char *A, char *B, char *C,    \
                                         char *R, char *S) {                   \
    constexpr int Width = Lanes;                                               \
    using Half = hb_f16##Suffix;                                               \
    using Int = hb_i32##Suffix;                                                \
    using Short = hb_i16##Suffix;                                              \
    using UShort = hb_u16##Suffix;                                             \
    Shape(__hb_##Name##_f16##Suffix);                                          \
  }

#define HB_BUILTIN(Name, Shape, ...)                                           \
  APPLY(Name, Shape, , 1)                                                      \
  APPLY(Name, Shape, x2, 2)                                                    \
  APPLY(Name, Shape, x3, 3)                                                    \
  APPLY(Name, Shape, x4, 4)                                                    \
  APPLY(Name, Shape, x8, 8)                                                    \
  APPLY(Name, Shape, x16, 16)
#include "half-builtins/builtins.def"
