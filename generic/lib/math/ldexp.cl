//===- ldexp.cl - Multiply by a power of two ------------------------------===//

BUILTIN halfn ldexp(halfn x, intn n) {
  // From |n| = 41 on, every result is zero or infinite. Up to 64, the product
  // is an exact, normal float.
  return narrow(widen(x) * power_of_two(integer_clamp(n, 64)));
}
