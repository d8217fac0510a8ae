//===- lookup.h - Functions that are looked up ----------------------------===//
//
// A few functions take much longer than a load for each lane. Their files
// define the portable code under another name, which prepare-builtins runs to
// fill the table. These are plain loads, since some processors gather very
// slowly.
//
//===----------------------------------------------------------------------===//

#pragma once

// Every link reads all the tables, and does so fastest as bytes. A gather may
// read one half beyond the last.
#define DECLARE_RESULTS(f, count)                                              \
  extern constant uchar __hb_results_##f[2 * (count) + 2]                      \
      __attribute__((aligned(2)));

/// Makes a table of f for `count` halves in a row, from the bits `first` on.
#if WIDTH == 1
#define TABULATE(f, first, count)                                              \
  DECLARE_RESULTS(f, count)                                                    \
  uint __hb_result_##f(uint index) {                                           \
    return as_ushort(computed_##f(as_halfn((ushortn)(first + index)))[0]);     \
  }
#else
#define TABULATE(f, first, count) DECLARE_RESULTS(f, count)
#endif

#define LOOK_UP(f, index) look_up((constant ushort *)__hb_results_##f, index)

INLINE halfn look_up(constant ushort *results, ushortn index) {
  ushortn found;
#if WIDTH < 8
  unrolled_for (int i = 0; i < WIDTH; ++i)
    found[i] = results[index[i]];
#else
  // Four indices leave the vector at once.
  unrolled_for (int i = 0; i < WIDTH; i += 4) {
    ulong four = __builtin_astype(index, VECTOR(ulong, WIDTH / 4))[i / 4];
    unrolled_for (int j = 0; j < 4; ++j)
      found[i + j] = results[four >> 16 * j & 0xffff];
  }
#endif
  return as_halfn(found);
}
