//===- group.cl - Work-group and sub-group functions ----------------------===//
//
// Those that compute forward to the toolchain's float overloads, and round once
// at the end. Those that only move data forward to integer overloads.
//
//===----------------------------------------------------------------------===//

#if WIDTH == 1

INLINE float to_float(half x) { return widen((halfn)x)[0]; }
INLINE half from_float(float x) { return narrow((floatn)x)[0]; }
INLINE uint to_uint(half x) { return as_ushort(x); }
INLINE half from_uint(uint x) { return as_half((ushort)x); }

#define EXPAND(...) __VA_ARGS__

/// `parameters` and `arguments` are those after the half, each with a comma in
/// front, in parentheses.
#define FORWARD(name, type, parameters, arguments)                             \
  IMPORT type name(type EXPAND parameters);                                    \
  EXPORT half name(half x EXPAND parameters) {                                 \
    return from_##type(name(to_##type(x) EXPAND arguments));                   \
  }

#define FORWARD_COLLECTIVE(group, operation)                                   \
  FORWARD(group##_reduce_##operation, float, (), ())                           \
  FORWARD(group##_scan_exclusive_##operation, float, (), ())                   \
  FORWARD(group##_scan_inclusive_##operation, float, (), ())

#define FORWARD_NON_UNIFORM(operation)                                         \
  FORWARD_COLLECTIVE(sub_group_non_uniform, operation)                         \
  FORWARD(sub_group_clustered_reduce_##operation, float, (, uint size),        \
          (, size))

#define FORWARD_ALL_GROUPS(operation)                                          \
  FORWARD_COLLECTIVE(work_group, operation)                                    \
  FORWARD_COLLECTIVE(sub_group, operation)                                     \
  FORWARD_NON_UNIFORM(operation)

FORWARD_ALL_GROUPS(add)
FORWARD_ALL_GROUPS(min)
FORWARD_ALL_GROUPS(max)
FORWARD_NON_UNIFORM(mul)

FORWARD(work_group_broadcast, uint, (, size_t i), (, i))
FORWARD(work_group_broadcast, uint, (, size_t i, size_t j), (, i, j))
FORWARD(work_group_broadcast, uint, (, size_t i, size_t j, size_t k),
        (, i, j, k))
FORWARD(sub_group_broadcast, uint, (, uint i), (, i))
FORWARD(sub_group_non_uniform_broadcast, uint, (, uint i), (, i))
FORWARD(sub_group_broadcast_first, uint, (), ())
FORWARD(sub_group_shuffle, uint, (, uint i), (, i))
FORWARD(sub_group_shuffle_xor, uint, (, uint mask), (, mask))
FORWARD(sub_group_shuffle_up, uint, (, uint delta), (, delta))
FORWARD(sub_group_shuffle_down, uint, (, uint delta), (, delta))
FORWARD(sub_group_rotate, uint, (, int delta), (, delta))
FORWARD(sub_group_clustered_rotate, uint, (, int delta, uint size),
        (, delta, size))
FORWARD(intel_sub_group_shuffle, uint, (, uint i), (, i))
FORWARD(intel_sub_group_shuffle_xor, uint, (, uint mask), (, mask))

#define FORWARD_SHIFT(name)                                                    \
  IMPORT uint name(uint, uint, uint);                                          \
  EXPORT half name(half x, half y, uint delta) {                               \
    return from_uint(name(to_uint(x), to_uint(y), delta));                     \
  }

FORWARD_SHIFT(intel_sub_group_shuffle_up)
FORWARD_SHIFT(intel_sub_group_shuffle_down)

IMPORT int sub_group_non_uniform_all_equal(float);
EXPORT int sub_group_non_uniform_all_equal(half x) {
  return sub_group_non_uniform_all_equal(to_float(x));
}

#else

#define FORWARD_BROADCAST(name)                                                \
  IMPORT ushortn name(ushortn, uint);                                          \
  EXPORT halfn name(halfn x, uint i) {                                         \
    return as_halfn(name(as_ushortn(x), i));                                   \
  }

FORWARD_BROADCAST(sub_group_broadcast)
FORWARD_BROADCAST(sub_group_non_uniform_broadcast)

#endif
