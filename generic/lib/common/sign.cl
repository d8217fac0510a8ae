//===- sign.cl - The sign as a number -------------------------------------===//

BUILTIN halfn sign(halfn x) {
  halfn unit = magnitude(x) == (short)0 ? x : with_sign(1.0h, x);
  return isnan(x) ? 0.0h : unit;
}
