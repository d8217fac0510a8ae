//===- maxmag.cl - The value of larger magnitude --------------------------===//

BUILTIN halfn maxmag(halfn x, halfn y) {
  halfn a = clear_sign(x), b = clear_sign(y);
  return choose(less(b, a), x, choose(less(a, b), y, larger(x, y)));
}
