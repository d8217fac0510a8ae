//===- programs.cl - Whole kernels, of the kinds that people run ----------===//
//
// One text for half and for float, which is T, as scalars or in N = 16 lanes.
// The xs are from -4 to 4, and the ys from 0.1 to 4.
//
//===----------------------------------------------------------------------===//

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define ARRAYS global const T *xs, global const T *ys, global T *out

#if N == 1
typedef T V;
typedef float Sum;
#define LOAD(p) *(p)
#define WIDEN(v) (float)(v)
#define total(sum) (sum)
#define largest(v) (v)
#else
typedef JOIN(T, 16) V;
typedef float16 Sum;
#define LOAD(p) vload16(0, p)
#define WIDEN(v) convert_float16(v)
float total(float16 sum) {
  float8 a = sum.lo + sum.hi;
  float4 b = a.lo + a.hi;
  return (b.x + b.z) + (b.y + b.w);
}
T largest(V v) {
  JOIN(T, 8) a = fmax(v.lo, v.hi);
  JOIN(T, 4) b = fmax(a.lo, a.hi);
  return fmax(fmax(b.x, b.z), fmax(b.y, b.w));
}
#endif

#define X(i) ((global const V *)xs)[i]
#define Y(i) ((global const V *)ys)[i]
#define OUT(i) ((global V *)out)[i]

#define MAP(name, value)                                                       \
  kernel void name(ARRAYS) {                                                   \
    int i = get_global_id(0);                                                  \
    V x = X(i), y = Y(i);                                                      \
    OUT(i) = value;                                                            \
  }

// clang-format off
MAP(silu, x / (1 + exp(-x)))
MAP(gelu, (T)0.5 * x * (1 + tanh((T)0.7978846 * (x + (T)0.044715 * x * x * x))))
MAP(softplus, x > 8 ? x : log(1 + exp(x)))
MAP(leaky_relu, x < 0 ? (T)0.125 * x : x)
MAP(rotate_2d, x * cos(y) - y * sin(x))
MAP(gamma, pow(y, (V)(T)0.4545))
MAP(axpy, (T)1.5 * x + y)
MAP(adam_step, x - (T)0.01 * x / (sqrt(y) + (T)0.001))
// clang-format on

kernel void blur(ARRAYS) {
  global const T *corner = xs + get_global_id(0) * N;
  V sum = 0;
  for (int row = 0; row < 3; ++row)
    for (int column = 0; column < 3; ++column)
      sum += LOAD(corner + row * COLUMNS + column);
  OUT(get_global_id(0)) = sum * (T)0.1111;
}

// These have a work-item for each row, and sum in float.
#define EACH_COLUMN                                                            \
  for (int i = row * (COLUMNS / N); i < (row + 1) * (COLUMNS / N); ++i)

kernel void row_dot(ARRAYS) {
  int row = get_global_id(0);
  Sum sum = 0;
  EACH_COLUMN sum += WIDEN(X(i)) * WIDEN(Y(i));
  out[row] = total(sum);
}

kernel void row_softmax(ARRAYS) {
  int row = get_global_id(0);
  V tops = -4;
  EACH_COLUMN tops = fmax(tops, X(i));
  T top = largest(tops);
  Sum sum = 0;
  EACH_COLUMN sum += WIDEN(OUT(i) = exp(X(i) - top));
  T scale = 1 / total(sum);
  EACH_COLUMN OUT(i) *= scale;
}

kernel void row_layer_norm(ARRAYS) {
  int row = get_global_id(0);
  Sum sum = 0, squares = 0;
  EACH_COLUMN {
    sum += WIDEN(X(i));
    squares += WIDEN(X(i)) * WIDEN(X(i));
  }
  float mean = total(sum) / COLUMNS;
  T scale = rsqrt(total(squares) / COLUMNS - mean * mean + 1e-5f);
  EACH_COLUMN OUT(i) = (X(i) - (T)mean) * scale * Y(i);
}
