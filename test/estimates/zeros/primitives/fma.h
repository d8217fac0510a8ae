//===- fma.h - An fma whose zeros have any sign ---------------------------===//

#pragma once

/// A zero's sign bit is masked with the first, and flipped with the second.
extern constant int hb_sign_kept, hb_sign_flipped;

INLINE floatn fma(floatn a, floatn b, floatn c) {
  floatn sum = llvm_fma(a, b, c);
  intn zero = (as_intn(sum) & hb_sign_kept) ^ hb_sign_flipped;
  return sum == 0 ? as_floatn(zero) : sum;
}
