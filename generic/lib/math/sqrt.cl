//===- sqrt.cl - Square root ----------------------------------------------===//

BUILTIN halfn sqrt(halfn x) {
  // Rounding a root twice is harmless, as float has over twice half's bits.
  return narrow(fitted_sqrt(widen(x)));
}
