//===- rectifier.h - What the activations share ---------------------------===//
//
// Most activations are a simple function with a kink at 0, less a tail that
// depends on |x| alone and dies away exponentially. Computing just the tail
// keeps its relative error small on both sides, and needs no select.
//
// At a tiny x the result is often a tie but for a term that float cannot hold,
// as in x/2 + x^2/4. In this form, a slight bias of the tail puts the results
// of both signs on the right side of the tie.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "math/kernels/rounding_test.h"
#include <math/kernels/exp2.h>

/// x, or -0 if its sign is set. As unsigned integers, all such floats are at
/// least -0.
INLINE floatn rectify(floatn x) {
  return as_floatn(integer_min(as_uintn(x), (uintn)as_uint(-0.0f)));
}
