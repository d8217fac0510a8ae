//===- formulas.cu - The activations, as usually written in float ---------===//

#include <cuda_fp16.h>

#include "loops.h"

#define FORMULA(Name, Expression)                                              \
  INLINE float Name##Of(float X) { return Expression; }                        \
  UNARY(                                                                       \
      Name, half2, half2,                                                      \
      __floats2half2_rn(Name##Of(__low2float(x)), Name##Of(__high2float(x))))

FORMULA(erfinv, erfinvf(X))
FORMULA(gelu, 0.5f * X * (1 + erff(X * 0.70710678f)))
FORMULA(gelu_tanh,
        0.5f * X * (1 + tanhf(0.79788456f * (X + 0.044715f * X * X * X))))
FORMULA(sigmoid, 1 / (1 + expf(-X)))
FORMULA(silu, X / (1 + expf(-X)))
FORMULA(softplus, log1pf(expf(X)))
FORMULA(mish, X *tanhf(softplusOf(X)))
