//===- trunc.cl - Round toward zero ---------------------------------------===//

BUILTIN halfn trunc(halfn x) { return narrow(trunc(widen(x))); }
