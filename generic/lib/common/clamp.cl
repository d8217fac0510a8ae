//===- clamp.cl - min, max and clamp --------------------------------------===//

BUILTIN halfn min(halfn x, halfn y) { return smaller(x, y); }
BUILTIN halfn max(halfn x, halfn y) { return larger(x, y); }

BUILTIN halfn clamp(halfn x, halfn low, halfn high) {
  return smaller(larger(x, low), high);
}
