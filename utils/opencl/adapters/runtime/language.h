//===- language.h - The types and macros of cl_khr_fp16 -------------------===//
//
// For a driver's front end that lacks the extension.
//
//===----------------------------------------------------------------------===//

// Clang supports an extension once a header has declared something under it.
#pragma OPENCL EXTENSION cl_khr_fp16 : begin
#pragma OPENCL EXTENSION cl_khr_fp16 : end
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#ifndef cl_khr_fp16
#define cl_khr_fp16 1

typedef half half2 __attribute__((__ext_vector_type__(2)));
typedef half half3 __attribute__((__ext_vector_type__(3)));
typedef half half4 __attribute__((__ext_vector_type__(4)));
typedef half half8 __attribute__((__ext_vector_type__(8)));
typedef half half16 __attribute__((__ext_vector_type__(16)));

#define as_half(x) __builtin_astype((x), half)
#define as_half2(x) __builtin_astype((x), half2)
#define as_half3(x) __builtin_astype((x), half3)
#define as_half4(x) __builtin_astype((x), half4)
#define as_half8(x) __builtin_astype((x), half8)
#define as_half16(x) __builtin_astype((x), half16)

#define HALF_DIG 3
#define HALF_MANT_DIG 11
#define HALF_MAX_10_EXP +4
#define HALF_MAX_EXP +16
#define HALF_MIN_10_EXP -4
#define HALF_MIN_EXP -13
#define HALF_RADIX 2
#define HALF_MAX 0x1.ffcp15h
#define HALF_MIN 0x1.0p-14h
#define HALF_EPSILON 0x1.0p-10h

#define M_E_H 2.718281828459045h
#define M_LOG2E_H 1.442695040888963h
#define M_LOG10E_H 0.4342944819032518h
#define M_LN2_H 0.6931471805599453h
#define M_LN10_H 2.302585092994046h
#define M_PI_H 3.141592653589793h
#define M_PI_2_H 1.570796326794897h
#define M_PI_4_H 0.7853981633974483h
#define M_1_PI_H 0.3183098861837907h
#define M_2_PI_H 0.6366197723675813h
#define M_2_SQRTPI_H 1.128379167095513h
#define M_SQRT2_H 1.414213562373095h
#define M_SQRT1_2_H 0.7071067811865475h
#endif
