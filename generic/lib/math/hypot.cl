//===- hypot.cl - sqrt(x^2 + y^2) -----------------------------------------===//
//
// An estimate of the root is rounded to 12 bits, where the halves and the ties
// between them lie. Its square is then exact in float, as those of x and y are,
// so the residual says exactly on which side the true root lies.
//
//===----------------------------------------------------------------------===//

BUILTIN halfn hypot(halfn x, halfn y) {
  floatn u = widen(x), v = widen(y), a = u * u, b = v * v;
  floatn root = round_to_12_bits(estimate_sqrt(a + b));
  floatn residual = fma(-root, root, at_least(a, b)) + at_most(a, b);
  // The top byte of the residual has its sign, and is zero only if it is.
  halfn result = narrow(add_to_bits(root, as_intn(residual) >> 24));
  return choose(is_infinite(x) | is_infinite(y), INFINITY,
                nan_where(unordered(x, y), result));
}
