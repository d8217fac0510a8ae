//===- ceil.cl - Round toward +infinity -----------------------------------===//

BUILTIN halfn ceil(halfn x) { return narrow(ceil(widen(x))); }
