//===- pocl.cl - Core builtins that PoCL lacks under their SPIR names -----===//
//
// PoCL has these for kernels that it compiles itself, but not for bitcode.
//
//===----------------------------------------------------------------------===//

#define OVERLOAD __attribute__((overloadable, always_inline))

OVERLOAD void mem_fence(cl_mem_fence_flags Flags) {
  __c11_atomic_thread_fence(__ATOMIC_ACQ_REL);
}
OVERLOAD void read_mem_fence(cl_mem_fence_flags Flags) { mem_fence(Flags); }
OVERLOAD void write_mem_fence(cl_mem_fence_flags Flags) { mem_fence(Flags); }

// PoCL 3.1 accepts this one in bitcode, but aborts at the launch. Its copies
// are done at once, by the first work-item.
OVERLOAD void wait_group_events(int Count, generic event_t *Events) {
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

// OpenCL 1.0's spelling of the 32-bit atomics.
#define UNARY(Name, Space, T)                                                  \
  OVERLOAD T atom_##Name(volatile Space T *P) { return atomic_##Name(P); }
#define BINARY(Name, Space, T)                                                 \
  OVERLOAD T atom_##Name(volatile Space T *P, T Value) {                       \
    return atomic_##Name(P, Value);                                            \
  }
#define TERNARY(Name, Space, T)                                                \
  OVERLOAD T atom_##Name(volatile Space T *P, T Expected, T Value) {           \
    return atomic_##Name(P, Expected, Value);                                  \
  }
#define OVERLOADS(Define, Name)                                                \
  Define(Name, global, int) Define(Name, global, uint)                         \
      Define(Name, local, int) Define(Name, local, uint)

OVERLOADS(UNARY, inc)
OVERLOADS(UNARY, dec)
OVERLOADS(BINARY, add)
OVERLOADS(BINARY, sub)
OVERLOADS(BINARY, xchg)
OVERLOADS(BINARY, min)
OVERLOADS(BINARY, max)
OVERLOADS(BINARY, and)
OVERLOADS(BINARY, or)
OVERLOADS(BINARY, xor)
OVERLOADS(TERNARY, cmpxchg)
