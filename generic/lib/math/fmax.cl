//===- fmax.cl - The larger value -----------------------------------------===//

BUILTIN halfn fmax(halfn x, halfn y) { return larger(x, y); }
