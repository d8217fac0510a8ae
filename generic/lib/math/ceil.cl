//===- ceil.cl - Round toward +infinity -----------------------------------===//

BUILTIN halfn ceil(halfn x) { return whole_rtp(x); }
