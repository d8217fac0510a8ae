//===- intrinsics.h - LLVM's vector intrinsics ----------------------------===//
//
// Clang 15 has no builtin for most of these, and a declaration with an `asm`
// label would have its vectors coerced by the CPU's calling convention. So the
// operands go by address to a placeholder, which prepare-builtins replaces with
// the operation and a store to the first operand.
//
//===----------------------------------------------------------------------===//

#pragma once

#define DEFINE_UNARY(type, name)                                               \
  void __hb_llvm_##name(private void *);                                       \
  INLINE type llvm_##name(type x) {                                            \
    __hb_llvm_##name(&x);                                                      \
    return x;                                                                  \
  }

#define DEFINE_BINARY(type, name)                                              \
  void __hb_llvm_##name(private void *, private void *);                       \
  INLINE type llvm_##name(type a, type b) {                                    \
    __hb_llvm_##name(&a, &b);                                                  \
    return a;                                                                  \
  }

#define DEFINE_FOR_TYPE(type)                                                  \
  DEFINE_UNARY(type, arithmetic_fence)                                         \
  DEFINE_UNARY(type, ceil)                                                     \
  DEFINE_UNARY(type, fabs)                                                     \
  DEFINE_UNARY(type, floor)                                                    \
  DEFINE_UNARY(type, rint)                                                     \
  DEFINE_UNARY(type, sqrt)                                                     \
  DEFINE_UNARY(type, trunc)                                                    \
  INLINE type llvm_fma(type a, type b, type c) {                               \
    __hb_llvm_fma(&a, &b, &c);                                                 \
    return a;                                                                  \
  }

void __hb_llvm_fma(private void *, private void *, private void *);
DEFINE_FOR_TYPE(halfn)
DEFINE_FOR_TYPE(floatn)
DEFINE_BINARY(halfn, maximum)
DEFINE_BINARY(halfn, minimum)
DEFINE_BINARY(halfn, maximumnum)
DEFINE_BINARY(halfn, minimumnum)
DEFINE_BINARY(halfn, maxnum)
DEFINE_BINARY(halfn, minnum)

// This returns the bits of an intn.
DEFINE_UNARY(floatn, fptosi_sat)

// The approximate operations carry the `afn` flag.
DEFINE_UNARY(floatn, approximate_exp2)
DEFINE_UNARY(floatn, approximate_log2)
DEFINE_UNARY(floatn, approximate_sqrt)
DEFINE_BINARY(floatn, approximate_fdiv)

#undef DEFINE_BINARY
#undef DEFINE_FOR_TYPE
#undef DEFINE_UNARY
