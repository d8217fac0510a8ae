//===- compare.cl - Comparisons -------------------------------------------===//

BUILTIN shortn isequal(halfn x, halfn y) { return equal(x, y); }
BUILTIN shortn isnotequal(halfn x, halfn y) { return ~equal(x, y); }
BUILTIN shortn isless(halfn x, halfn y) { return less(x, y); }
BUILTIN shortn islessequal(halfn x, halfn y) { return less_equal(x, y); }
BUILTIN shortn isgreater(halfn x, halfn y) { return less(y, x); }
BUILTIN shortn isgreaterequal(halfn x, halfn y) { return less_equal(y, x); }
BUILTIN shortn islessgreater(halfn x, halfn y) {
  return less(x, y) | less(y, x);
}
BUILTIN shortn isunordered(halfn x, halfn y) { return isnan(x) | isnan(y); }
BUILTIN shortn isordered(halfn x, halfn y) { return ~isunordered(x, y); }
