// What C++ and <fenv.h> ask of the plugin. It prints the bits of each result.

#include <cfenv>
#include <cstdio>
#include <string>

using half = _Float16;
extern "C" half expf16(half);
extern "C" half __hb_sin_f16(half);

static void print(half X) {
  std::printf(" %04x", __builtin_bit_cast(unsigned short, X));
}

int main() {
  // While this lives, a call that may throw is an invoke.
  const std::string Names[] = {"nearest", "upward", "downward"};
  const int Modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD};
  volatile half One = 1, Two = 2, Tie = 2.5, Tiny = 0x1p-24, Factor = 48.34375,
                Small = 0x1.d2p-17, Addend = 0x1.fd8p-4;
  volatile double AboveTie = 1 + 0x1p-11 + 0x1p-40;
  half (*volatile Pointer)(half) = expf16;
  for (int I = 0; I != MODES; ++I) {
    std::fesetround(Modes[I]);
    std::printf("%s:", Names[I].c_str());
    print(expf16(One));
    print(Pointer(One));
    print(__builtin_sinf16(One));
    print(__hb_sin_f16(One));
    std::printf(",");
    print(__builtin_rintf16(Tie));
    print(__builtin_sqrtf16(Two));
    print(__builtin_fmaf16(One, One, Tiny));
    print(__builtin_fmaf16(Factor, Small, Addend));
    print(half(AboveTie));
    std::printf("%s\n",
                std::fegetround() == Modes[I] ? "" : " in another mode");
  }
}
