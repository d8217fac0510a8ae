//===- truncated_sum.h - Addition toward zero -----------------------------===//

#pragma once

#if WIDTH < 16
#include_next <primitives/truncated_sum.h>
#else
#include <embedded_rounding.h>

INLINE floatn truncated_sum(floatn a, floatn b) {
  return ROUNDED_ADD(a, b, ROUND_TOWARD_ZERO);
}

#endif
