//===- ldexp.cl - Multiply by a power of two ------------------------------===//

BUILTIN halfn ldexp(halfn x, intn n) {
  // Halves span 40 binades, so a larger n changes nothing. The product is
  // exact.
  return narrow(widen(x) * power_of_two(integer_clamp(n, 64)));
}
