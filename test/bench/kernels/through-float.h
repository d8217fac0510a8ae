//===- through-float.h - Loops that apply a float library to halves -------===//
//
// A loop widens one register of halves, evaluates an expression of the floats
// x, y and z or the ints n, and narrows the result. It takes one register at a
// time because a second would be spilled around the library call.
//
//===----------------------------------------------------------------------===//

#include <immintrin.h>
#include <math.h>
#include <stddef.h>

#ifdef __AVX512F__
#define LANES 16
typedef __m256i halfn;
typedef __m512 floatn;
typedef __m512i intn;
#define widen(x) _mm512_cvtph_ps(x)
#define narrow(x) _mm512_cvtps_ph(x, _MM_FROUND_TO_NEAREST_INT)
#define to_float(n) _mm512_cvtepi32_ps(n)
#else
#define LANES 8
typedef __m128i halfn;
typedef __m256 floatn;
typedef __m256i intn;
#define widen(x) _mm256_cvtph_ps(x)
#define narrow(x) _mm256_cvtps_ph(x, _MM_FROUND_TO_NEAREST_INT)
#define to_float(n) _mm256_cvtepi32_ps(n)
#endif

#define LOOP(name, ...)                                                        \
  void bench_##name(halfn *restrict out, halfn *restrict extra,                \
                    const halfn *xs, const void *ys, const halfn *zs,          \
                    size_t count) {                                            \
    for (size_t i = 0; i < count / LANES; ++i) {                               \
      floatn x = widen(xs[i]), y = widen(((const halfn *)ys)[i]);              \
      floatn z = widen(zs[i]);                                                 \
      intn n = ((const intn *)ys)[i];                                          \
      __VA_ARGS__;                                                             \
    }                                                                          \
  }
#define KERNEL(name, result) LOOP(name, out[i] = narrow(result))

// The half_* functions take floats, so there is nothing to convert.
#define FLOAT_KERNEL(name, result)                                             \
  void bench_##name(floatn *restrict out, void *extra, const floatn *xs,       \
                    const floatn *ys, const void *zs, size_t count) {          \
    for (size_t i = 0; i < count / LANES; ++i) {                               \
      floatn x = xs[i], y = ys[i];                                             \
      out[i] = result;                                                         \
    }                                                                          \
  }

// What a user would write for the builtins that C lacks.
#define OVER_PI(result) ((result) * (float)M_1_PI)
#define POWN(pow) pow(x, to_float(n))
#define ROOTN(pow) pow(x, 1.0f / to_float(n))
