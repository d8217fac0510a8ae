//===- short_divide.h - Dividing short floats -----------------------------===//
//
// The base target's refinement would be wasted on constants of our own.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn fitted_short_divide(floatn a, floatn b) {
  return fitted_divide(a, b);
}
