//===- logb.cl - The exponent as a half -----------------------------------===//

BUILTIN halfn logb(halfn x) {
  floatn a = fabs(widen(x));
  floatn e = a == 0 ? -INFINITY : convert_floatn(exponent_of(a));
  floatn special = pass_through(a);
  return narrow(a < INFINITY ? e : special);
}
