//===- formulas.h - The activations as programs compose them --------------===//
//
// Each operator and builtin rounds to half, so these are not correctly rounded.
// OpenCL C has nothing to compose erfinv of, so it is Winitzki's closed form
// with a = 0.147, which is good to about three digits.
//
//===----------------------------------------------------------------------===//

#define sigmoid(x) (1.0h / (1.0h + exp(-(x))))
#define silu(x) ((x) / (1.0h + exp(-(x))))
#define gelu(x) (0.5h * (x) * (1.0h + erf((x) * M_SQRT1_2_H)))
#define gelu_tanh(x)                                                           \
  (0.5h * (x) *                                                                \
   (1.0h + tanh(0.79788456h * ((x) + 0.044715h * (x) * (x) * (x)))))
#define softplus(x) log1p(exp(x))
#define mish(x) ((x) * tanh(softplus(x)))

static inline VECTOR(half) erfinv(VECTOR(half) x) {
  VECTOR(half) w = log1p(-x * x), b = M_2_PI_H / 0.147h + 0.5h * w;
  return copysign(sqrt(sqrt(b * b - w / 0.147h) - b), x);
}
