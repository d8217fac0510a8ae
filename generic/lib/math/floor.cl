//===- floor.cl - Round toward -infinity ----------------------------------===//

BUILTIN halfn floor(halfn x) { return narrow(floor(widen(x))); }
