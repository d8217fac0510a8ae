//===- rint.cl - Round to nearest, ties to even ---------------------------===//

BUILTIN halfn rint(halfn x) { return narrow(rint(widen(x))); }
