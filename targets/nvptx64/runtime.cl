//===- runtime.cl - What libclc leaves to CUDA's libdevice ----------------===//
//
// libclc 22 calls these, and a machine need not have CUDA. They keep within
// OpenCL's bounds: 3 ULP for log, 2 for rsqrt and 4 for sinpi.
//
//===----------------------------------------------------------------------===//

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define OVERLOAD __attribute__((overloadable))

float __nv_sqrtf(float x) { return __nvvm_sqrt_rn_f(x); }
double __nv_sqrt(double x) { return __nvvm_sqrt_rn_d(x); }

float __nv_rsqrtf(float x) { return __nvvm_rcp_rn_f(__nvvm_sqrt_rn_f(x)); }
double __nv_rsqrt(double x) { return __nvvm_rcp_rn_d(__nvvm_sqrt_rn_d(x)); }

int __nv_isinff(float x) { return __builtin_isinf(x); }
int __nv_isinfd(double x) { return __builtin_isinf(x); }

float __nv_logf(float x) { return log2(x) * M_LN2_F; }
double __nv_log(double x) { return log2(x) * M_LN2; }

/// sin(pi x) = (-1)^n sin(pi (x - n)), and the difference is exact. A zero
/// takes the sign of x.
#define DEFINE_SINPI(name, type, pi)                                           \
  type name(type x) {                                                          \
    type n = rint(x), sine = sin((x - n) * pi);                                \
    bool is_odd = n != 2 * rint(n * (type)0.5f);                               \
    return x - n == 0 ? x * 0 : is_odd ? -sine : sine;                         \
  }

DEFINE_SINPI(__nv_sinpif, float, M_PI_F)
DEFINE_SINPI(__nv_sinpi, double, M_PI)

// A reader of SPIR-V calls every barrier by this name, which libclc lacks.
OVERLOAD void work_group_barrier(cl_mem_fence_flags flags) { barrier(flags); }
OVERLOAD void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope) {
  if (scope != memory_scope_work_group)
    __nvvm_membar_sys();
  barrier(flags);
}
