//===- nvidia.cl - Work-item functions for NVIDIA's OpenCL driver ---------===//
//
// A PTX binary gets no builtins from the driver. These follow its launch
// convention, which libclc's do not: the global offset arrives in %envreg3-5.
//
//===----------------------------------------------------------------------===//

#define OVERLOAD __attribute__((overloadable, always_inline))

#define REGISTER(Name)                                                         \
  ({                                                                           \
    uint Value;                                                                \
    __asm__("mov.b32 %0, %%" #Name ";" : "=r"(Value));                         \
    Value;                                                                     \
  })

#define SPECIAL(Name, Otherwise)                                               \
  pick(Dimension, __nvvm_read_ptx_sreg_##Name##_x(),                           \
       __nvvm_read_ptx_sreg_##Name##_y(), __nvvm_read_ptx_sreg_##Name##_z(),   \
       Otherwise)

static size_t pick(uint Dimension, uint X, uint Y, uint Z, uint Otherwise) {
  return Dimension == 0   ? X
         : Dimension == 1 ? Y
         : Dimension == 2 ? Z
                          : Otherwise;
}

OVERLOAD size_t get_local_id(uint Dimension) { return SPECIAL(tid, 0); }
OVERLOAD size_t get_local_size(uint Dimension) { return SPECIAL(ntid, 1); }
OVERLOAD size_t get_group_id(uint Dimension) { return SPECIAL(ctaid, 0); }
OVERLOAD size_t get_num_groups(uint Dimension) { return SPECIAL(nctaid, 1); }

OVERLOAD size_t get_global_offset(uint Dimension) {
  return pick(Dimension, REGISTER(envreg3), REGISTER(envreg4),
              REGISTER(envreg5), 0);
}

OVERLOAD size_t get_global_size(uint Dimension) {
  return get_num_groups(Dimension) * get_local_size(Dimension);
}

OVERLOAD size_t get_global_id(uint Dimension) {
  return get_global_offset(Dimension) +
         get_group_id(Dimension) * get_local_size(Dimension) +
         get_local_id(Dimension);
}

OVERLOAD void barrier(cl_mem_fence_flags Flags) { __syncthreads(); }
