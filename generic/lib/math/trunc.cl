//===- trunc.cl - Round toward zero ---------------------------------------===//

BUILTIN halfn trunc(halfn x) { return whole_rtz(x); }
