//===- primitives.h - What a target supplies ------------------------------===//
//
// The library is written over these operations. Each file below has a portable
// form in generic/include/primitives, which a target hides with a file of the
// same name. The results are specified exactly unless a comment says otherwise,
// so a proof on one target carries to the others.
//
// A kernel may be compiled to fuse multiplications with additions and to flush
// float denormals. Callers therefore let no inexact product feed an addition,
// and keep floats normal.
//
//===----------------------------------------------------------------------===//

#pragma once

/// a * b + c, rounded once. The sign of a zero result is unspecified.
INLINE floatn fma(floatn a, floatn b, floatn c);
#include <primitives/fma.h>

/// The same, and a zero has the sign that IEEE 754 gives it.
INLINE floatn signed_fma(floatn a, floatn b, floatn c);
#include <primitives/signed_fma.h>

INLINE floatn fabs(floatn x) { return llvm_fabs(x); }

/// Half to float, and back to the nearest half, ties to even.
INLINE floatn widen(halfn x);
INLINE halfn narrow(floatn x);
#include <primitives/convert.h>

/// For a widened infinity or NaN that is narrowed again with no arithmetic in
/// between: the same infinity, or a NaN that comes out quiet.
INLINE floatn pass_through(floatn x);
#include <primitives/pass_through.h>

/// Float to half, rounding toward zero, +infinity and -infinity.
INLINE halfn narrow_rtz(floatn x);
INLINE halfn narrow_rtp(floatn x);
INLINE halfn narrow_rtn(floatn x);
#include <primitives/directed.h>

/// The same four from double, rounded once.
INLINE halfn narrow(doublen x);
INLINE halfn narrow_rtz(doublen x);
INLINE halfn narrow_rtp(doublen x);
INLINE halfn narrow_rtn(doublen x);
#include <primitives/from_double.h>

// NARROW_FOR_STORE(mode) names one of those eight, or a function with the same
// results. Kernels without half call vstore_half too, so it asks nothing of a
// processor that they do not.
#include <primitives/stored.h>

/// As narrow, but the fma that made x may round straight to half instead.
INLINE halfn narrow_loosely(floatn x);
#include <primitives/loose_narrow.h>

/// x, if it is below 2^24 in size. Otherwise any float of its sign that is not.
INLINE floatn approx_float(longn x);
#include <primitives/from_long.h>

/// x held to a limit. A NaN x stays one. The result is unspecified for a NaN
/// limit, and so is its sign when x and the limit are both zero.
INLINE floatn at_least(floatn x, floatn limit);
INLINE floatn at_most(floatn x, floatn limit);
INLINE floatn widen_clamped(halfn x, half limit);
/// For a positive x. The result is unspecified for NaN.
INLINE floatn at_most_one(floatn x);
#include <primitives/clamp.h>

/// a + b rounded toward zero, where a >= |b|.
INLINE floatn truncated_sum(floatn a, floatn b);
#include <primitives/truncated_sum.h>

/// Rounding to an integer, as in C.
INLINE floatn rint(floatn x);
INLINE floatn trunc(floatn x);
INLINE floatn floor(floatn x);
INLINE floatn ceil(floatn x);
#include <primitives/round.h>

/// The same on halves, named for the direction.
INLINE halfn whole_rte(halfn x);
INLINE halfn whole_rtz(halfn x);
INLINE halfn whole_rtp(halfn x);
INLINE halfn whole_rtn(halfn x);
#include <primitives/round_half.h>

/// Half to int, for each mode of _rte, _rtz, _rtp and _rtn. The second
/// saturates and gives 0 for NaN; the first leaves those cases unspecified.
///
///   intn to_int<mode>(halfn x);
///   intn to_int_sat<mode>(halfn x);
#include <primitives/to_int.h>

/// Not exact: within 3 ULP, and right at zeros, infinities and NaN. Denormals
/// may be flushed.
INLINE floatn estimate_divide(floatn a, floatn b);
INLINE floatn estimate_recip(floatn x);
INLINE floatn estimate_sqrt(floatn x);
INLINE floatn estimate_rsqrt(floatn x);
#include <primitives/estimate.h>

/// Correctly rounded, where operands and result are zero, infinite, NaN, or
/// between 2^-100 and 2^100.
INLINE floatn divide(floatn a, floatn b);
#include <primitives/divide.h>
INLINE floatn sqrt(floatn x);
#include <primitives/sqrt.h>

/// The same as divide and sqrt, except on a target with constants of its own,
/// which are fitted to whatever its hardware returns.
INLINE floatn fitted_divide(floatn a, floatn b);
INLINE floatn fitted_recip(floatn x);
INLINE floatn fitted_sqrt(floatn x);
INLINE floatn fitted_rsqrt(floatn x);
/// Likewise for round_to_12_bits.
INLINE floatn fitted_shorten(floatn x);

#include <primitives/fitted.h>

/// fitted_divide, for finite operands of at most 14 significant bits and a b
/// that is not zero. The sign of a zero result is unspecified.
INLINE floatn fitted_short_divide(floatn a, floatn b);
#include <primitives/short_divide.h>

/// Comparisons of halves: -1 for true, and 0 for false or with a NaN.
INLINE shortn equal(halfn a, halfn b);
INLINE shortn less(halfn a, halfn b);
INLINE shortn less_equal(halfn a, halfn b);
/// -1 where either is NaN.
INLINE shortn unordered(halfn a, halfn b);
/// The same as equal, unless the value is NaN, or it and x are unlike zeros.
INLINE shortn matches(halfn x, half value);
/// |x|, or any NaN for a NaN.
INLINE halfn absolute(halfn x);
/// a where the mask is -1, and b where it is 0.
INLINE halfn choose(shortn mask, halfn a, halfn b);
#include <primitives/compare.h>

INLINE shortn is_zero(halfn x) { return matches(absolute(x), 0); }
INLINE shortn is_infinite(halfn x) { return matches(absolute(x), INFINITY); }

/// The distance from x to the nearest even integer, with either sign. The
/// infinities count as even.
INLINE halfn distance_to_even(halfn x);
#include <primitives/parity.h>

/// The larger and the smaller half, with -0 below +0. One NaN is ignored, and
/// two give a quiet NaN.
INLINE halfn larger(halfn a, halfn b);
INLINE halfn smaller(halfn a, halfn b);
#include <primitives/minmax.h>

/// The same for halves whose signs are clear, but the greater is NaN if either
/// is.
INLINE halfn lesser_size(halfn a, halfn b);
INLINE halfn greater_size(halfn a, halfn b);
#include <primitives/sizes.h>

/// a * b + c on halves, rounded once.
INLINE halfn fused(halfn a, halfn b, halfn c);
#include <primitives/fused.h>

/// These say which functions try a fast path first, and so may branch:
/// EXPONENTIAL_FAST_PATHS for exp and exp10, UNARY_FAST_PATHS for others of one
/// argument, and BINARY_FAST_PATHS for those of two. See
/// math/kernels/rounding_test.h.
#include <primitives/fast_paths.h>

/// FOR_EACH_SHARED_SPACE(X, ...) calls X(space, ...) for each writable address
/// space whose pointers mangle differently from private ones.
/// PRIVATE_IS_GENERIC is defined where generic pointers do not.
#include <primitives/address_spaces.h>

#define FOR_EACH_WRITABLE_SPACE(X, ...)                                        \
  X(private, __VA_ARGS__) FOR_EACH_SHARED_SPACE(X, __VA_ARGS__)
