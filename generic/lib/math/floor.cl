//===- floor.cl - Round toward -infinity ----------------------------------===//

BUILTIN halfn floor(halfn x) { return whole_rtn(x); }
