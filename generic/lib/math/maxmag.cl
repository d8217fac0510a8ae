//===- maxmag.cl - The value of larger magnitude --------------------------===//

BUILTIN halfn maxmag(halfn x, halfn y) {
  halfn a = clear_sign(x), b = clear_sign(y);
  return less(b, a) ? x : less(a, b) ? y : larger(x, y);
}
