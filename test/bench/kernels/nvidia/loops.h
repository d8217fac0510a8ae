//===- loops.h - The two kernels that every contestant gets ---------------===//
//
// nvcc and clang both compile this. The includer supplies half2 and the other
// pairs, threadIdx and blockIdx. Nvidia.cpp knows the two constants below.
//
//===----------------------------------------------------------------------===//

#define INLINE static __device__ __inline__ __attribute__((always_inline))

constexpr unsigned BlockSize = 256;
constexpr unsigned PairsPerThread = 8;

/// Stands for an argument or result that a function does not have.
struct None {};

/// What a thread moves at once: 16 bytes of halves.
template <typename T> struct alignas(4 * sizeof(T) < 16 ? 8 : 16) Chunk {
  T Pairs[4];
};

/// A thread's share of an array, in registers.
template <typename T> struct Share {
  Chunk<T> Chunks[PairsPerThread / 4];

  __device__ T &operator[](unsigned I) { return Chunks[I / 4].Pairs[I % 4]; }
};

INLINE unsigned chunkIndex(unsigned I) {
  return (blockIdx.x * (PairsPerThread / 4) + I) * BlockSize + threadIdx.x;
}

/// Copies whole words, lest a compiler split the copy by lanes.
template <typename T>
INLINE void copyChunk(Chunk<T> &To, const Chunk<T> &From) {
  struct alignas(Chunk<T>) Words {
    unsigned Word[sizeof(Chunk<T>) / 4];
  };
  *reinterpret_cast<Words *>(&To) = *reinterpret_cast<const Words *>(&From);
}

INLINE void load(Share<None> &, const Chunk<None> *) {}
template <typename T> INLINE void load(Share<T> &To, const Chunk<T> *From) {
#pragma unroll
  for (unsigned I = 0; I != PairsPerThread / 4; ++I)
    copyChunk(To.Chunks[I], From[chunkIndex(I)]);
}

INLINE void store(Chunk<None> *, const Share<None> &) {}
template <typename T> INLINE void store(Chunk<T> *To, const Share<T> &From) {
#pragma unroll
  for (unsigned I = 0; I != PairsPerThread / 4; ++I)
    copyChunk(To[chunkIndex(I)], From.Chunks[I]);
}

INLINE unsigned fold(None) { return 0; }
/// A word that depends on every bit of \p Value.
template <typename T> INLINE unsigned fold(T Value) {
  unsigned Words[(sizeof(T) + 3) / 4] = {}, Bits = 0;
  __builtin_memcpy(Words, &Value, sizeof(T));
  for (unsigned Word : Words)
    Bits ^= Word;
  return Bits;
}

INLINE void flip(None &, unsigned) {}
template <typename T> INLINE void flip(T &Value, unsigned Bits) {
  unsigned Words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(Words, &Value, sizeof(T));
  for (unsigned &Word : Words)
    Word ^= Bits;
  __builtin_memcpy(&Value, Words, sizeof(T));
}

// A compute-bound kernel evaluates its arguments `Rounds` times. Each result,
// masked with a zero that the compiler cannot see, is fed back. At one
// instruction for each argument, the inputs stay varied and in range, and no
// work can be hoisted or dropped.
#define KERNEL(Name, Repeat, Feedback, R, E, X, Y, Z, ...)                     \
  extern "C" __global__ void __launch_bounds__(BlockSize)                      \
      Name(Chunk<R> *__restrict__ Out, Chunk<E> *__restrict__ Extra,           \
           const Chunk<X> *__restrict__ InX, const Chunk<Y> *__restrict__ InY, \
           const Chunk<Z> *__restrict__ InZ, unsigned Rounds, unsigned Zero) { \
    Share<R> Rs;                                                               \
    Share<E> Es;                                                               \
    Share<X> Xs;                                                               \
    Share<Y> Ys;                                                               \
    Share<Z> Zs;                                                               \
    load(Xs, InX), load(Ys, InY), load(Zs, InZ);                               \
    _Pragma("unroll 1") do {                                                   \
      _Pragma("unroll") for (unsigned I = 0; I != PairsPerThread; ++I) {       \
        X &x = Xs[I];                                                          \
        Y &y = Ys[I];                                                          \
        Z &z = Zs[I];                                                          \
        E &e = Es[I];                                                          \
        Rs[I] = __VA_ARGS__;                                                   \
        unsigned Bits = (fold(Rs[I]) ^ fold(e)) & (Feedback);                  \
        flip(x, Bits), flip(y, Bits), flip(z, Bits);                           \
      }                                                                        \
    }                                                                          \
    while (Repeat)                                                             \
      ;                                                                        \
    store(Out, Rs), store(Extra, Es);                                          \
  }

/// The last argument computes the result from the pairs x, y and z. It assigns
/// a second result to e.
#define KERNELS(Name, ...)                                                     \
  KERNEL(bench_##Name, false, 0, __VA_ARGS__)                                  \
  KERNEL(repeat_##Name, --Rounds != 0, Zero, __VA_ARGS__)

#define UNARY(Name, R, X, ...)                                                 \
  KERNELS(Name, R, None, X, None, None, __VA_ARGS__)
#define BINARY(Name, Y, ...)                                                   \
  KERNELS(Name, half2, None, half2, Y, None, __VA_ARGS__)
#define TERNARY(Name, ...)                                                     \
  KERNELS(Name, half2, None, half2, half2, half2, __VA_ARGS__)
#define TWO_RESULTS(Name, E, Y, ...)                                           \
  KERNELS(Name, half2, E, half2, Y, None, __VA_ARGS__)
