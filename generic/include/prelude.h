//===- prelude.h - Types and macros for one width -------------------------===//
//
// Every source is compiled once for each WIDTH of 1, 2, 3, 4, 8 and 16, with
// this file included first. The types halfn, floatn and so on have WIDTH lanes.
// They are vectors even for one lane, so that a comparison always gives -1 for
// true and `?:` always selects without a branch.
//
//===----------------------------------------------------------------------===//

#pragma once

#include <opencl-c-base.h>

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)

#define VECTOR(type, lanes) type __attribute__((ext_vector_type(lanes)))
typedef VECTOR(char, WIDTH) charn;
typedef VECTOR(uchar, WIDTH) ucharn;
typedef VECTOR(short, WIDTH) shortn;
typedef VECTOR(ushort, WIDTH) ushortn;
typedef VECTOR(int, WIDTH) intn;
typedef VECTOR(uint, WIDTH) uintn;
typedef VECTOR(long, WIDTH) longn;
typedef VECTOR(ulong, WIDTH) ulongn;
typedef VECTOR(half, WIDTH) halfn;
typedef VECTOR(float, WIDTH) floatn;
typedef VECTOR(double, WIDTH) doublen;

#define as_shortn(x) __builtin_astype(x, shortn)
#define as_ushortn(x) __builtin_astype(x, ushortn)
#define as_intn(x) __builtin_astype(x, intn)
#define as_uintn(x) __builtin_astype(x, uintn)
#define as_longn(x) __builtin_astype(x, longn)
#define as_halfn(x) __builtin_astype(x, halfn)
#define as_floatn(x) __builtin_astype(x, floatn)
#define as_doublen(x) __builtin_astype(x, doublen)

// Conversions as C does them, lane by lane.
#define convert_shortn(x) __builtin_convertvector(x, shortn)
#define convert_intn(x) __builtin_convertvector(x, intn)
#define convert_longn(x) __builtin_convertvector(x, longn)
#define convert_halfn(x) __builtin_convertvector(x, halfn)
#define convert_floatn(x) __builtin_convertvector(x, floatn)
#define convert_doublen(x) __builtin_convertvector(x, doublen)

/// A loop that must be gone by the time the library is built.
#define unrolled_for _Pragma("clang loop unroll(full)") for

/// A helper, which leaves no symbol.
#define INLINE                                                                 \
  static inline __attribute__((overloadable, always_inline, unused))

/// A parameter that only another target's form of the function needs.
#define UNUSED __attribute__((unused))

/// An overload that the library defines, or that it leaves to the toolchain.
#define EXPORT __attribute__((overloadable))
#define IMPORT __attribute__((overloadable))

// BUILTIN starts the definition of a row of builtins.def over halfn. For one
// lane that is a helper, which overloads/scalar.cl exports.
//
// GENTYPE(half) is the type that users see: half, half2 and so on. A cast to
// halfn converts from it, and to_gentype back.
#if WIDTH == 1
#define BUILTIN INLINE
#define GENTYPE(name) name
#define to_gentype(v) (v)[0]
#else
#define BUILTIN EXPORT
#define GENTYPE(name) JOIN(name, WIDTH)
#define to_gentype(v) (v)
#endif

// Any builtin of the table may call any other.
#define DECLARE_H_H(f) BUILTIN halfn f(halfn);
#define DECLARE_H_HH(f) BUILTIN halfn f(halfn, halfn);
#define DECLARE_H_HHH(f) BUILTIN halfn f(halfn, halfn, halfn);
#define DECLARE_H_HI(f) BUILTIN halfn f(halfn, intn);
#define DECLARE_H_U(f) BUILTIN halfn f(ushortn);
#define DECLARE_H_HPH(f) BUILTIN halfn f(halfn, private halfn *);
#define DECLARE_H_HPI(f) BUILTIN halfn f(halfn, private intn *);
#define DECLARE_H_HHPI(f) BUILTIN halfn f(halfn, halfn, private intn *);
#define DECLARE_I_H(f) BUILTIN intn f(halfn);
#define DECLARE_B_H(f) BUILTIN shortn f(halfn);
#define DECLARE_B_HH(f) BUILTIN shortn f(halfn, halfn);
#define DECLARE_F_F(f) BUILTIN floatn f(floatn);
#define DECLARE_F_FF(f) BUILTIN floatn f(floatn, floatn);
#define HB_BUILTIN(name, shape, ...) DECLARE_##shape(name)
#define HB_EXTENSION(name, ...) HB_BUILTIN(hb_##name, __VA_ARGS__)
#include "half-builtins/builtins.def"

#include "bits.h"
#include "intrinsics.h"
#include "primitives.h"
