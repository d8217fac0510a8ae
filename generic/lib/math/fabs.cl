//===- fabs.cl - Absolute value -------------------------------------------===//

BUILTIN halfn fabs(halfn x) { return clear_sign(x); }
