//===- sqrt.cl - Square root with Zvfh ------------------------------------===//
//
// vfsqrt is correctly rounded.
//
//===----------------------------------------------------------------------===//

BUILTIN halfn sqrt(halfn x) { return llvm_sqrt(x); }
