//===- wrap.h - Wrappers around the table's builtins ----------------------===//
//
// WRAP_<shape>(attribute, name, f, space) defines `name` over the types that
// users see, and has it call the builtin f over halfn. An output pointer is in
// the address space `space`.
//
//===----------------------------------------------------------------------===//

#pragma once

#if WIDTH == 1
// For scalars, true is 1.
typedef int truth;
#define to_truth(mask) ((mask)[0] & 1)
#else
typedef shortn truth;
#define to_truth(mask) (mask)
#endif

typedef GENTYPE(half) genhalf;
typedef GENTYPE(float) genfloat;
typedef GENTYPE(int) genint;

#define WRAP_H_H(attribute, name, f, space)                                    \
  attribute genhalf name(genhalf x) { return to_gentype(f((halfn)x)); }
#define WRAP_H_HH(attribute, name, f, space)                                   \
  attribute genhalf name(genhalf x, genhalf y) {                               \
    return to_gentype(f((halfn)x, (halfn)y));                                  \
  }
#define WRAP_H_HHH(attribute, name, f, space)                                  \
  attribute genhalf name(genhalf x, genhalf y, genhalf z) {                    \
    return to_gentype(f((halfn)x, (halfn)y, (halfn)z));                        \
  }
#define WRAP_H_HI(attribute, name, f, space)                                   \
  attribute genhalf name(genhalf x, genint n) {                                \
    return to_gentype(f((halfn)x, (intn)n));                                   \
  }
#define WRAP_H_U(attribute, name, f, space)                                    \
  attribute genhalf name(GENTYPE(ushort) n) {                                  \
    return to_gentype(f((ushortn)n));                                          \
  }
#define WRAP_I_H(attribute, name, f, space)                                    \
  attribute genint name(genhalf x) { return to_gentype(f((halfn)x)); }
#define WRAP_B_H(attribute, name, f, space)                                    \
  attribute truth name(genhalf x) { return to_truth(f((halfn)x)); }
#define WRAP_B_HH(attribute, name, f, space)                                   \
  attribute truth name(genhalf x, genhalf y) {                                 \
    return to_truth(f((halfn)x, (halfn)y));                                    \
  }
#define WRAP_F_F(attribute, name, f, space)                                    \
  attribute genfloat name(genfloat x) { return to_gentype(f((floatn)x)); }
#define WRAP_F_FF(attribute, name, f, space)                                   \
  attribute genfloat name(genfloat x, genfloat y) {                            \
    return to_gentype(f((floatn)x, (floatn)y));                                \
  }

#define RETURN_BOTH(type, f, ...)                                              \
  type second;                                                                 \
  halfn first = f(__VA_ARGS__, &second);                                       \
  *out = to_gentype(second);                                                   \
  return to_gentype(first)

#define WRAP_H_HPH(attribute, name, f, space)                                  \
  attribute genhalf name(genhalf x, space genhalf *out) {                      \
    RETURN_BOTH(halfn, f, (halfn)x);                                           \
  }
#define WRAP_H_HPI(attribute, name, f, space)                                  \
  attribute genhalf name(genhalf x, space genint *out) {                       \
    RETURN_BOTH(intn, f, (halfn)x);                                            \
  }
#define WRAP_H_HHPI(attribute, name, f, space)                                 \
  attribute genhalf name(genhalf x, genhalf y, space genint *out) {            \
    RETURN_BOTH(intn, f, (halfn)x, (halfn)y);                                  \
  }
