//===- classify.cl - The class and sign of a half -------------------------===//

BUILTIN shortn isfinite(halfn x) { return magnitude(x) < HALF_INFINITY_BITS; }
BUILTIN shortn isinf(halfn x) { return magnitude(x) == HALF_INFINITY_BITS; }
BUILTIN shortn isnan(halfn x) { return magnitude(x) > HALF_INFINITY_BITS; }
BUILTIN shortn signbit(halfn x) { return as_shortn(x) < (short)0; }

BUILTIN shortn isnormal(halfn x) {
  return (magnitude(x) >= HALF_MIN_NORMAL_BITS) & isfinite(x);
}
