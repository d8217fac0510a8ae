//===- sqrt.cl - Square root with FEAT_FP16 -------------------------------===//
//
// The architecture specifies fsqrt as correctly rounded.
//
//===----------------------------------------------------------------------===//

BUILTIN halfn sqrt(halfn x) { return llvm_sqrt(x); }
