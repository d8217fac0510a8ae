//===- remquo.cl - The remainder, and seven bits of the quotient ----------===//

#include <math/kernels/remainder.h>

BUILTIN halfn remquo(halfn x, halfn y, private intn *quotient) {
  division d = divide_to_nearest(x, y);
  intn low = d.remainder == d.remainder ? d.quotient & 127 : 0;
  *quotient = convert_intn(as_shortn(x) ^ as_shortn(y)) < 0 ? -low : low;
  return xor_sign(narrow(d.remainder), x);
}
