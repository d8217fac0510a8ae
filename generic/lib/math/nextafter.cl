//===- nextafter.cl - The neighbouring half -------------------------------===//

BUILTIN halfn nextafter(halfn x, halfn y) {
  shortn outward = less(x, y) ^ signbit(x);
  halfn next =
      as_halfn(as_ushortn(x) + (outward ? (ushortn)1 : (ushortn)USHRT_MAX));
  next = choose(is_zero(x), with_sign(0x1p-24h, y), next);
  return nan_where(unordered(x, y), choose(equal(x, y), y, next));
}
