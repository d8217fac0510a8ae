// Runs AMDGCN's division with a reciprocal that is off by each number of ULP in
// the arguments, and prints how many quotients are then wrong.
//
// Scaling by a power of two changes nothing before the narrowing. So it takes
// every dividend, but only the divisors that are subnormal, not finite, or in
// the last binade, which between them reach every overflow and underflow.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef union {
  unsigned short bits;
  _Float16 value;
} half;

void divide(half *out, const half *in);

static int error;
static long estimates;

float estimate(float x) {
  union {
    float value;
    int bits;
  } y = {1 / x};
  ++estimates;
  y.bits += isnormal(y.value) ? error : 0;
  return y.value;
}

static long count_wrong(half divisor) {
  long wrong = 0;
  // A sign takes no part in the rounding, so a few negative dividends will do.
  for (int x = 0; x < 0x10000; x += x < 0x8000 ? 1 : 0x100) {
    half got, in[3] = {{x}, divisor};
    divide(&got, in);
    half right = {.value = (float)in[0].value / (float)divisor.value};
    wrong += isnan((float)right.value) ? !isnan((float)got.value) : got.bits != right.bits;
  }
  return wrong;
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; ++i) {
    error = atoi(argv[i]);
    long wrong = 0;
    for (int y = 0; y < 0x400; ++y)
      wrong += count_wrong((half){y}) + count_wrong((half){0xf800 + y});
    wrong += count_wrong((half){0x8000}) + count_wrong((half){0x7c00}) + count_wrong((half){0x7e00});
    printf("%d ULP: %ld wrong\n", error, wrong);
  }
  return estimates == 0;
}
