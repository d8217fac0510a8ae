//===- frexp.cl - The significand and exponent ----------------------------===//

BUILTIN halfn frexp(halfn x, private intn *exponent) {
  // Subnormal halves are normal floats.
  floatn wide = widen(x), a = fabs(wide);
  intn e = (a > 0) & (a < INFINITY) ? exponent_of(a) + 1 : 0;
  *exponent = e;
  return narrow(wide * power_of_two(-e));
}
