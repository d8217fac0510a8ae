//===- minmag.cl - The value of smaller magnitude -------------------------===//

BUILTIN halfn minmag(halfn x, halfn y) {
  halfn a = clear_sign(x), b = clear_sign(y);
  return choose(less(a, b), x, choose(less(b, a), y, smaller(x, y)));
}
