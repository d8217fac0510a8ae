//===- rint.cl - Round to nearest, ties to even ---------------------------===//

BUILTIN halfn rint(halfn x) { return whole_rte(x); }
