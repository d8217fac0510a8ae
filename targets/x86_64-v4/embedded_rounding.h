//===- embedded_rounding.h - Rounding modes of AVX-512 --------------------===//
//
// An instruction can name its own mode, but only on a 512-bit register.
//
//===----------------------------------------------------------------------===//

#pragma once

// The 8 suppresses exceptions, without which no mode can be named.
enum {
  ROUND_AS_SET = 4,
  ROUND_TO_NEAREST = 8 | 0,
  ROUND_DOWN = 8 | 1,
  ROUND_UP = 8 | 2,
  ROUND_TOWARD_ZERO = 8 | 3
};

// The mode is an immediate, hence the macros.
#define ROUNDED_ADD(a, b, mode) __builtin_ia32_addps512(a, b, mode)
#define ROUNDED_FMA(a, b, c, mode)                                             \
  __builtin_ia32_vfmaddps512_mask(a, b, c, 0xffff, mode)
