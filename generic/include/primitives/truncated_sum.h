//===- truncated_sum.h - Addition toward zero -----------------------------===//

#pragma once

INLINE floatn truncated_sum(floatn a, floatn b) {
  floatn nearest = a + b;
  return as_floatn(as_intn(nearest) + (b < nearest - a));
}
