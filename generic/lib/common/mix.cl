//===- mix.cl - Linear interpolation --------------------------------------===//

BUILTIN halfn mix(halfn x, halfn y, halfn a) {
  // Unlike x + (y - x) a, this form returns y when a is 1.
  floatn from = widen(x), share = widen(a);
  return narrow(signed_fma(widen(y), share, signed_fma(-from, share, from)));
}
