"""GELU as a CUDA extension of PyTorch, checked on every input."""

import half_builtins as hb
import torch
from every_half import HALVES, check
from torch.utils.cpp_extension import load_inline

# PyTorch's headers go to the C++ compiler only, which saves nvcc a minute.
CUDA = """
#include <half-builtins/cuda.h>

__global__ void kernel(__half *y, const __half *x, long count) {
  long i = long(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < count)
    y[i] = hb::gelu(x[i]);
}

void launch(void *y, const void *x, long count, cudaStream_t stream) {
  kernel<<<count / 256 + 1, 256, 0, stream>>>((__half *)y, (const __half *)x, count);
}
"""
CPP = """
#include <c10/cuda/CUDAGuard.h>
#include <torch/extension.h>

void launch(void *y, const void *x, long count, cudaStream_t stream);

torch::Tensor gelu(torch::Tensor x) {
  TORCH_CHECK(x.is_cuda() && x.dtype() == torch::kHalf, "gelu takes float16 on a GPU");
  const c10::cuda::CUDAGuard device(x.device());
  x = x.contiguous();
  torch::Tensor y = torch::empty_like(x);
  launch(y.data_ptr(), x.data_ptr(), x.numel(), c10::cuda::getCurrentCUDAStream());
  return y;
}
"""

extension = load_inline(
    "exact_gelu",
    cpp_sources=CPP,
    cuda_sources=CUDA,
    functions="gelu",
    extra_include_paths=[hb.get_include()],
    no_implicit_headers=True,
)
y = extension.gelu(torch.from_numpy(HALVES).cuda())
check("gelu", y.cpu().numpy(), hb.gelu(HALVES))
