//===- modf.cl - The integral and fractional parts ------------------------===//

BUILTIN halfn modf(halfn x, private halfn *whole) {
  floatn wide = widen(x);
  floatn integral = trunc(wide);
  *whole = narrow(integral);
  return with_sign(choose(is_infinite(x), 0.0h, narrow(wide - integral)), x);
}
