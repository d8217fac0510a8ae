//===- as_type.cl - as_* as functions -------------------------------------===//
//
// Clang makes these macros, which emit no call. The overloads are for front
// ends that do emit one.
//
//===----------------------------------------------------------------------===//

// Token pasting gives as_half2 and the like, and the parentheses keep clang's
// macro of that name from expanding.
#define DEFINE_AS(to, from)                                                    \
  EXPORT to(JOIN(as_, to))(from x) { return __builtin_astype(x, to); }
#define TO_AND_FROM(type)                                                      \
  DEFINE_AS(type, GENTYPE(half)) DEFINE_AS(GENTYPE(half), type)
#define BOTH_SIGNS(type) TO_AND_FROM(type) TO_AND_FROM(u##type)

// The optimizer would cast three lanes to six or twelve narrower ones, which
// SPIR-V does not have, if the fourth were left undefined.
#define DEFINE_AS_PADDED(to, lane)                                             \
  EXPORT to(JOIN(as_, to))(lane##3 x) {                                        \
    return __builtin_astype((lane##4)(x, 0), to);                              \
  }
#define TO_AND_FROM_THREE(type)                                                \
  DEFINE_AS(type##3, GENTYPE(half)) DEFINE_AS_PADDED(GENTYPE(half), type)

DEFINE_AS(GENTYPE(half), GENTYPE(half))

// Vectors of three lanes have the size of four.
#if WIDTH == 1
BOTH_SIGNS(char2)
BOTH_SIGNS(short)
#elif WIDTH == 2
BOTH_SIGNS(char3)
BOTH_SIGNS(char4)
BOTH_SIGNS(short2)
BOTH_SIGNS(int)
TO_AND_FROM(float)
#elif WIDTH == 3 || WIDTH == 4
BOTH_SIGNS(short3)
BOTH_SIGNS(short4)
BOTH_SIGNS(int2)
BOTH_SIGNS(long)
TO_AND_FROM(float2)
TO_AND_FROM(double)
#elif WIDTH == 8
BOTH_SIGNS(char16)
BOTH_SIGNS(short8)
TO_AND_FROM_THREE(int)
TO_AND_FROM_THREE(uint)
BOTH_SIGNS(int4)
BOTH_SIGNS(long2)
TO_AND_FROM_THREE(float)
TO_AND_FROM(float4)
TO_AND_FROM(double2)
#elif WIDTH == 16
BOTH_SIGNS(short16)
BOTH_SIGNS(int8)
TO_AND_FROM_THREE(long)
TO_AND_FROM_THREE(ulong)
BOTH_SIGNS(long4)
TO_AND_FROM(float8)
TO_AND_FROM_THREE(double)
TO_AND_FROM(double4)
#endif

#if WIDTH == 3
TO_AND_FROM(half4)
DEFINE_AS(half3, char8)
DEFINE_AS(half3, uchar8)
DEFINE_AS_PADDED(char8, half)
DEFINE_AS_PADDED(uchar8, half)
#elif WIDTH == 4
BOTH_SIGNS(char8)
#endif
