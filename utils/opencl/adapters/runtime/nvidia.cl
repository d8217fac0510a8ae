//===- nvidia.cl - Work-item functions for NVIDIA's OpenCL driver ---------===//
//
// A PTX binary gets no builtins from the driver. These follow its launch
// convention, which libclc's do not. The driver splits a large range into
// several grids, and passes the whole picture in %envreg0 to %envreg9.
//
//===----------------------------------------------------------------------===//

#define OVERLOAD __attribute__((overloadable, always_inline))

#define ENVIRONMENT(Index)                                                     \
  ({                                                                           \
    uint Value;                                                                \
    __asm__("mov.b32 %0, %%envreg" #Index ";" : "=r"(Value));                  \
    Value;                                                                     \
  })

#define PICK(X, Y, Z, Otherwise)                                               \
  (size_t)(uint)(Dimension == 0   ? X                                          \
                 : Dimension == 1 ? Y                                          \
                 : Dimension == 2 ? Z                                          \
                                  : Otherwise)

#define FROM_ENVIRONMENT(X, Y, Z, Otherwise)                                   \
  PICK(ENVIRONMENT(X), ENVIRONMENT(Y), ENVIRONMENT(Z), Otherwise)

#define FROM_HARDWARE(Name, Otherwise)                                         \
  PICK(__nvvm_read_ptx_sreg_##Name##_x(), __nvvm_read_ptx_sreg_##Name##_y(),   \
       __nvvm_read_ptx_sreg_##Name##_z(), Otherwise)

OVERLOAD uint get_work_dim(void) { return ENVIRONMENT(9); }

OVERLOAD size_t get_local_id(uint Dimension) { return FROM_HARDWARE(tid, 0); }

OVERLOAD size_t get_local_size(uint Dimension) {
  return FROM_HARDWARE(ntid, 1);
}

OVERLOAD size_t get_group_id(uint Dimension) {
  return FROM_ENVIRONMENT(0, 1, 2, 0) + FROM_HARDWARE(ctaid, 0);
}

OVERLOAD size_t get_num_groups(uint Dimension) {
  return FROM_ENVIRONMENT(6, 7, 8, 1);
}

OVERLOAD size_t get_global_size(uint Dimension) {
  return get_num_groups(Dimension) * get_local_size(Dimension);
}

/// The global id of this grid's first work-item.
#define GRID_START FROM_ENVIRONMENT(3, 4, 5, 0)

OVERLOAD size_t get_global_offset(uint Dimension) {
  return GRID_START - FROM_ENVIRONMENT(0, 1, 2, 0) * get_local_size(Dimension);
}

OVERLOAD size_t get_global_id(uint Dimension) {
  return GRID_START + FROM_HARDWARE(ctaid, 0) * get_local_size(Dimension) +
         get_local_id(Dimension);
}

OVERLOAD size_t get_enqueued_local_size(uint Dimension) {
  return get_local_size(Dimension);
}

#define POSITION(Dimension)                                                    \
  (get_global_id(Dimension) - get_global_offset(Dimension))

OVERLOAD size_t get_global_linear_id(void) {
  return (POSITION(2) * get_global_size(1) + POSITION(1)) * get_global_size(0) +
         POSITION(0);
}

OVERLOAD size_t get_local_linear_id(void) {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) *
             get_local_size(0) +
         get_local_id(0);
}

OVERLOAD void barrier(cl_mem_fence_flags Flags) { __syncthreads(); }
OVERLOAD void work_group_barrier(cl_mem_fence_flags Flags) { __syncthreads(); }
OVERLOAD void work_group_barrier(cl_mem_fence_flags Flags, memory_scope Scope) {
  __syncthreads();
}
