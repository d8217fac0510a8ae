//===- copysign.cl - One magnitude with another's sign --------------------===//

BUILTIN halfn copysign(halfn x, halfn y) { return with_sign(x, y); }
