//===- hypot.cl - sqrt(x^2 + y^2) -----------------------------------------===//
//
// The squares are exact in float. So is the square of a tie between two halves,
// and rounding is monotonic, so the float root never lands on the wrong side of
// a tie. It may land on one; the residual, whose sign is then exact, tells
// which side was meant.
//
//===----------------------------------------------------------------------===//

BUILTIN halfn hypot(halfn x, halfn y) {
  floatn large = widen(as_halfn(integer_max(magnitude(x), magnitude(y))));
  floatn small = widen(as_halfn(integer_min(magnitude(x), magnitude(y))));
  floatn square = large * large;
  floatn root = sqrt(fma(small, small, square));
  floatn residual = fma(small, small, fma(-root, root, square));
  halfn result = narrow(round_to_odd(root, residual));
  return isinf(x) | isinf(y) ? (half)INFINITY : result;
}
