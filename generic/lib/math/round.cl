//===- round.cl - Round to nearest, ties away from zero -------------------===//

BUILTIN halfn round(halfn x) {
  // Growing x by far less than its last bit breaks ties, and nothing else.
  floatn wide = widen(x);
  return narrow(rint(signed_fma(wide, 0x1p-20f, wide)));
}
