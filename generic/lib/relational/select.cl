//===- select.cl - Selecting bits and lanes -------------------------------===//

BUILTIN halfn bitselect(halfn a, halfn b, halfn mask) {
  return choose_bits(mask, b, a);
}

// As with `?:`, a scalar selects when it is not zero, and a lane of a vector
// when its top bit is set.
EXPORT GENTYPE(half)
    select(GENTYPE(half) a, GENTYPE(half) b, GENTYPE(short) c) {
  return c ? b : a;
}

EXPORT GENTYPE(half)
    select(GENTYPE(half) a, GENTYPE(half) b, GENTYPE(ushort) c) {
  return select(a, b, __builtin_astype(c, GENTYPE(short)));
}
