//===- ilogb.cl - The exponent as an integer ------------------------------===//

BUILTIN intn ilogb(halfn x) {
  floatn a = fabs(widen(x));
  intn e = a == 0 ? FP_ILOGB0 : exponent_of(a);
  // FP_ILOGBNAN is INT_MAX as well.
  return as_intn(a) >= as_int(INFINITY) ? INT_MAX : e;
}
