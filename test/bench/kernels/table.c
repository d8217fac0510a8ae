//===- table.c - A table of all 65,536 results ----------------------------===//
//
// Built twice: with GATHERS defined, and without it for scalar loads. The C
// library fills the tables when this is loaded.
//
//===----------------------------------------------------------------------===//

#include "through-float.h"

#include <half-builtins/half-builtins.h>

/// A gather reads one half more than it needs.
typedef unsigned short table[0x10001];

static void fill(table results,
                 void (*function)(hb_f16 *, const hb_f16 *, size_t)) {
  for (unsigned i = 0; i != 0x10000; ++i)
    results[i] = i;
  function((hb_f16 *)results, (hb_f16 *)results, 0x10000);
}

#ifndef GATHERS
typedef unsigned short unit;
static unit look_up(const table results, unit x) { return results[x]; }
#elif defined(__AVX512F__)
typedef __m256i unit;
static unit look_up(const table results, unit x) {
  return _mm512_cvtepi32_epi16(
      _mm512_i32gather_epi32(_mm512_cvtepu16_epi32(x), results, 2));
}
#else
typedef __m256i unit;
static unit look_up(const table results, unit x) {
  const int *words = (const int *)results;
  unit even = _mm256_i32gather_epi32(words, x & _mm256_set1_epi32(0xffff), 2);
  unit odd = _mm256_i32gather_epi32(words, _mm256_srli_epi32(x, 16), 2);
  return _mm256_blend_epi16(even, _mm256_slli_epi32(odd, 16), 0xaa);
}
#endif

#define EACH_UNIT(name, result)                                                \
  void bench_##name(unit *restrict out, void *extra, const unit *xs,           \
                    const void *ys, const void *zs, size_t count) {            \
    _Pragma("unroll 4") for (size_t i = 0; i < count * 2 / sizeof(unit); ++i)  \
        out[i] = result;                                                       \
  }

#define H_H(f)                                                                 \
  static table f##_results;                                                    \
  __attribute__((constructor)) static void fill_##f(void) {                    \
    fill(f##_results, __hb_##f##_f16_array);                                   \
  }                                                                            \
  EACH_UNIT(f, look_up(f##_results, xs[i]))
#define H_U(f)
#define I_H(f)
#define H_HH(f)
#define H_HI(f)
#define H_HHH(f)
#define H_HPH(f)
#define H_HPI(f)
#define H_HHPI(f)
#define HB_CONVERSION(To, Suffix, From, Low, High)
#define BASELINE
#define WITHOUT_FAST
#include "all.h"

#define HB_QUARTET(f, g, h, k)                                                 \
  EACH_UNIT(f##_##g##_##h##_##k,                                               \
            look_up(f##_results, xs[i]) ^ look_up(g##_results, xs[i]) ^        \
                look_up(h##_results, xs[i]) ^ look_up(k##_results, xs[i]))
#include "../quartets.def"
