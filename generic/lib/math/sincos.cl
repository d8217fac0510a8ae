//===- sincos.cl - Sine and cosine ----------------------------------------===//

BUILTIN halfn sincos(halfn x, private halfn *cosine) {
  *cosine = cos(x);
  return sin(x);
}
