//===- sqrt.cl - Square root on Hopper ------------------------------------===//

/// This unit's root narrows correctly without help.
BUILTIN halfn sqrt(halfn x) { return narrow(fitted_sqrt(widen(x))); }
