//===- hypot.cl - sqrt(x^2 + y^2) -----------------------------------------===//
//
// An estimate of the root is rounded to 12 bits, where the halves and the ties
// between them lie. Its square is then exact in float, as those of x and y are,
// so the residual says exactly on which side the true root lies.
//
//===----------------------------------------------------------------------===//

BUILTIN halfn hypot(halfn x, halfn y) {
  floatn a = fabs(widen(x)), b = fabs(widen(y));
  floatn large = at_least(a, b), small = at_most(a, b);
  floatn square = large * large;
  floatn root = round_to_12_bits(estimate_sqrt(fma(small, small, square)));
  floatn residual = fma(small, small, fma(-root, root, square));
  halfn result =
      narrow(as_floatn(as_intn(root) + (residual < 0) - (residual > 0)));
  return choose(is_infinite(x) | is_infinite(y), INFINITY,
                nan_where(unordered(x, y), result));
}
