//===- relational.cl - Comparisons and classes ----------------------------===//

#include "spirv_names/names.h"

// A vector of truth values is one of char, with -1 for true.
#if WIDTH == 1
typedef bool boolean;
#define to_boolean(x) (x)
#else
typedef charn boolean;
#define to_boolean(x) __builtin_convertvector(x, charn)
#endif

#define ALIAS_CLASS(name, f)                                                   \
  EXPORT boolean __spirv_##name(genhalf x) { return to_boolean(f(x)); }
#define ALIAS_COMPARISON(name, f)                                              \
  EXPORT boolean __spirv_##name(genhalf x, genhalf y) {                        \
    return to_boolean(f(x, y));                                                \
  }

ALIAS_CLASS(IsFinite, isfinite)
ALIAS_CLASS(IsInf, isinf)
ALIAS_CLASS(IsNan, isnan)
ALIAS_CLASS(IsNormal, isnormal)
ALIAS_CLASS(SignBitSet, signbit)

ALIAS_COMPARISON(FOrdEqual, isequal)
ALIAS_COMPARISON(FOrdGreaterThan, isgreater)
ALIAS_COMPARISON(FOrdGreaterThanEqual, isgreaterequal)
ALIAS_COMPARISON(FOrdLessThan, isless)
ALIAS_COMPARISON(FOrdLessThanEqual, islessequal)
ALIAS_COMPARISON(FOrdNotEqual, islessgreater)
ALIAS_COMPARISON(FUnordEqual, !islessgreater)
ALIAS_COMPARISON(FUnordGreaterThan, !islessequal)
ALIAS_COMPARISON(FUnordGreaterThanEqual, !isless)
ALIAS_COMPARISON(FUnordLessThan, !isgreaterequal)
ALIAS_COMPARISON(FUnordLessThanEqual, !isgreater)
ALIAS_COMPARISON(FUnordNotEqual, isnotequal)
ALIAS_COMPARISON(LessOrGreater, islessgreater)
ALIAS_COMPARISON(Ordered, isordered)
ALIAS_COMPARISON(Unordered, isunordered)
