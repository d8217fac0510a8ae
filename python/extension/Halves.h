//===- Halves.h - Loops over the bits of halves ---------------------------===//

#ifndef HB_PYTHON_HALVES_H
#define HB_PYTHON_HALVES_H

#include <cstdint>

/// Marks a loop that is worth a second form with wider vectors.
#ifdef __x86_64__
#define HB_WIDE_LOOP __attribute__((target_clones("avx2", "default")))
#else
#define HB_WIDE_LOOP
#endif

namespace hb::python {

constexpr int16_t LeastNormal = 0x0400, One = 0x3c00, Infinity = 0x7c00,
                  LeastQuietNaN = 0x7e00;

/// These are ordered as the absolute values are, with the NaNs last.
constexpr int16_t magnitude(int16_t Half) { return Half & 0x7fff; }

constexpr bool isNaN(int16_t Half) { return magnitude(Half) > Infinity; }

} // namespace hb::python

#endif // HB_PYTHON_HALVES_H
