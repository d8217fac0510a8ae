//===- fdim.cl - Positive difference --------------------------------------===//

BUILTIN halfn fdim(halfn x, halfn y) {
  // Rounding a sum twice is harmless, as float has over twice half's bits.
  floatn a = widen(x), b = widen(y);
  return narrow(a <= b ? 0.0f : a - b);
}
