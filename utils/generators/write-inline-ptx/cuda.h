//===- cuda.h - The builtins for nvcc and NVRTC ---------------------------===//
//
// Each half builtin of OpenCL C that takes values, and each activation, is a
// device function in the namespace hb, for __half and for __half2:
//
//   __half2 y = hb::gelu(x);
//   __half f = hb::frexp(h, &exponent);
//   int n = hb::convert_int_sat_rtp(h);
//
// The other operands of a __half2 form are CUDA's int2, short2 and so on. True
// is the int 1 for __half, and -1 in a short2. A float in the place of a __half
// is an error.
//
// The functions hold the library's own PTX, so there is nothing to link, and no
// compiler option changes a result. Code for sm_90a, which runs on Hopper
// alone, rests on that hardware's approximations unless HB_PORTABLE is defined.
//
//===----------------------------------------------------------------------===//

#pragma once

#include <cuda_fp16.h>

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
#error "half-builtins needs sm_80 or later; compile with -arch=sm_80"
#endif

namespace hb {
namespace detail {

template <typename To, typename From>
__device__ __forceinline__ To as(const From &Value) {
  static_assert(sizeof(To) == sizeof(From), "a register has another size");
  To Bits;
  memcpy(static_cast<void *>(&Bits), &Value, sizeof Bits);
  return Bits;
}

template <bool> struct Only {};
template <> struct Only<true> {
  typedef void Type;
};

/// CUDA would convert any number to __half without a word. Each function has an
/// overload that takes such a call instead, and comes here.
template <typename Number> __device__ __half refuse() {
  static_assert(sizeof(Number) == 0,
                "half-builtins: this function takes __half or __half2, and "
                "would round a number to half; if that is meant, convert it "
                "with __float2half");
  return __half();
}

} // namespace detail

#if defined(__CUDA_ARCH_FEAT_SM90_ALL) && !defined(HB_PORTABLE) &&             \
    __has_include("cuda/nvptx64-sm_90.h")
#include "cuda/nvptx64-sm_90.h"
#else
#include "cuda/nvptx64.h"
#endif

} // namespace hb
