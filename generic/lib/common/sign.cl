//===- sign.cl - The sign as a number -------------------------------------===//

BUILTIN halfn sign(halfn x) {
  return choose(unordered(x, x), 0.0h,
                choose(is_zero(x), x, with_sign(1.0h, x)));
}
