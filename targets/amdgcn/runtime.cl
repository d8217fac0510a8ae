//===- runtime.cl - Work-item functions for the HSA ABI -------------------===//
//
// libclc reads Mesa's implicit arguments, whatever the triple. These follow
// "User Guide for AMDGPU Backend": the sizes are in the kernel dispatch packet,
// and the global offset is among the hidden kernel arguments.
//
//===----------------------------------------------------------------------===//

#include "back_end.h"

#define OVERLOAD __attribute__((overloadable, always_inline))

/// The start of hsa_kernel_dispatch_packet_t.
typedef struct {
  ushort header, setup;
  ushort group_size[3], reserved;
  uint grid_size[3];
} dispatch_packet;

#define PACKET ((constant dispatch_packet *)__builtin_amdgcn_dispatch_ptr())

#define FROM_REGISTER(name)                                                    \
  (dimension == 0   ? __builtin_amdgcn_##name##_x()                            \
   : dimension == 1 ? __builtin_amdgcn_##name##_y()                            \
   : dimension == 2 ? __builtin_amdgcn_##name##_z()                            \
                    : 0)

/// Clang's default. The device link answers with the module's own.
int __hb_code_object_version(void) { return DEFAULT_CODE_OBJECT_VERSION; }

OVERLOAD uint get_work_dim(void) { return PACKET->setup & 3; }

OVERLOAD size_t get_local_id(uint dimension) {
  return FROM_REGISTER(workitem_id);
}

OVERLOAD size_t get_group_id(uint dimension) {
  return FROM_REGISTER(workgroup_id);
}

OVERLOAD size_t get_global_size(uint dimension) {
  return dimension < 3 ? PACKET->grid_size[dimension] : 1;
}

OVERLOAD size_t get_enqueued_local_size(uint dimension) {
  return dimension < 3 ? PACKET->group_size[dimension] : 1;
}

/// The last group is smaller where the size does not divide the range.
OVERLOAD size_t get_local_size(uint dimension) {
  uint size = get_enqueued_local_size(dimension);
  uint left = get_global_size(dimension) - get_group_id(dimension) * size;
  return left < size ? left : size;
}

OVERLOAD size_t get_num_groups(uint dimension) {
  return ((uint)get_global_size(dimension) - 1) /
             (uint)get_enqueued_local_size(dimension) +
         1;
}

/// hidden_global_offset_x is at byte 40 from version 5 on, and at 0 before.
OVERLOAD size_t get_global_offset(uint dimension) {
  constant ulong *hidden = (constant ulong *)__builtin_amdgcn_implicitarg_ptr();
  uint first = __hb_code_object_version() < 500 ? 0 : 5;
  return dimension < 3 ? hidden[first + dimension] : 0;
}

static size_t position(uint dimension) {
  return get_group_id(dimension) * get_enqueued_local_size(dimension) +
         get_local_id(dimension);
}

OVERLOAD size_t get_global_id(uint dimension) {
  return get_global_offset(dimension) + position(dimension);
}

OVERLOAD size_t get_global_linear_id(void) {
  return (position(2) * get_global_size(1) + position(1)) * get_global_size(0) +
         position(0);
}

OVERLOAD size_t get_local_linear_id(void) {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) *
             get_local_size(0) +
         get_local_id(0);
}

// libclc's fences and barrier only wait for counters. From gfx10 on, the waves
// of a group may run on two compute units with a cache each, and stores have
// counters of their own. The back end knows what each processor needs.

#define FENCE(order, scope) __builtin_amdgcn_fence(__ATOMIC_##order, scope)
#define BARRIER(scope)                                                         \
  FENCE(RELEASE, scope), __builtin_amdgcn_s_barrier(), FENCE(ACQUIRE, scope)

OVERLOAD void mem_fence(cl_mem_fence_flags flags) {
  FENCE(ACQ_REL, "workgroup");
}
OVERLOAD void read_mem_fence(cl_mem_fence_flags flags) {
  FENCE(ACQUIRE, "workgroup");
}
OVERLOAD void write_mem_fence(cl_mem_fence_flags flags) {
  FENCE(RELEASE, "workgroup");
}

OVERLOAD void barrier(cl_mem_fence_flags flags) { BARRIER("workgroup"); }

// A reader of SPIR-V calls every barrier by this name.
OVERLOAD void work_group_barrier(cl_mem_fence_flags flags) { barrier(flags); }
OVERLOAD void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope) {
  if (scope == memory_scope_work_group)
    barrier(flags);
  else
    BARRIER("");
}

// libclc's copies are done when they return, and this is their barrier.
OVERLOAD void wait_group_events(int count, private event_t *events) {
  BARRIER("workgroup");
}
OVERLOAD void wait_group_events(int count, generic event_t *events) {
  BARRIER("workgroup");
}
