//===- fmod.cl - The remainder of a truncating division -------------------===//

#include <math/kernels/remainder.h>

BUILTIN halfn fmod(halfn x, halfn y) {
  division d = divide_exactly(x, y);
  floatn r = d.remainder + (d.remainder < 0 ? d.divisor : 0.0f);
  return xor_sign(narrow(r), x);
}
