//===- fmin.cl - The smaller value ----------------------------------------===//

BUILTIN halfn fmin(halfn x, halfn y) { return smaller(x, y); }
