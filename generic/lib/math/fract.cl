//===- fract.cl - The part above the floor --------------------------------===//

BUILTIN halfn fract(halfn x, private halfn *whole) {
  floatn wide = widen(x);
  floatn below = floor(wide);
  *whole = narrow(below);
  // The difference is exact, but may be nearer to 1 than any half below 1.
  // The limit is the largest of those.
  halfn part = narrow(at_most(wide - below, 0x1.ffcp-1f));
  return choose(is_infinite(x) | is_zero(x), with_sign(0.0h, x), part);
}
