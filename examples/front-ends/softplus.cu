// CUDA, with nothing to link.

#include <half-builtins/cuda.h>

#include <cstdio>

__global__ void softplus() {
  const __half inputs[] = {-4.0f, 0.0f, 1.0f};
  for (__half x : inputs)
    printf("%.5g\n", __half2float(hb::log1p(hb::exp(x))));
}

int main() {
  softplus<<<1, 1>>>();
  return cudaDeviceSynchronize() == cudaSuccess ? 0 : 1;
}
