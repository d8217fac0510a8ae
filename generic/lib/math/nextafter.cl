//===- nextafter.cl - The neighbouring half -------------------------------===//

BUILTIN halfn nextafter(halfn x, halfn y) {
  shortn outward = less(x, y) ^ signbit(x);
  halfn next =
      as_halfn(as_ushortn(x) + (outward ? (ushortn)1 : (ushortn)USHRT_MAX));
  next = magnitude(x) == (short)0 ? with_sign(0x1p-24h, y) : next;
  next = equal(x, y) ? y : next;
  return as_halfn(as_shortn(next) | isunordered(x, y));
}
