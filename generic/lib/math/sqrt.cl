//===- sqrt.cl - Square root ----------------------------------------------===//

BUILTIN halfn sqrt(halfn x) {
  // Rounding a root twice is harmless, as float has over twice half's bits.
  // A target that approximates the root has every input checked instead.
  return narrow(fitted_sqrt(widen(x)));
}
