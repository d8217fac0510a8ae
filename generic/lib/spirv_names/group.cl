//===- group.cl - Group instructions --------------------------------------===//
//
// As in runtime/group.cl, these forward to the toolchain's forms on float and
// uint, which here have SPIR-V's names too.
//
//===----------------------------------------------------------------------===//

#if WIDTH == 1

/// The parameters and the arguments before and after the half stand in
/// parentheses.
#define FORWARD_AROUND(name, type, first, first_names, last, last_names)       \
  IMPORT type __spirv_##name(EXPAND first type EXPAND last);                   \
  EXPORT half __spirv_##name(EXPAND first half x EXPAND last) {                \
    return from_##type(                                                        \
        __spirv_##name(EXPAND first_names to_##type(x) EXPAND last_names));    \
  }

#define FORWARD_ARITHMETIC(name, last, last_names)                             \
  FORWARD_AROUND(name, float, (int scope, int operation, ),                    \
                 (scope, operation, ), last, last_names)
#define FORWARD_CLUSTERED(name)                                                \
  FORWARD_ARITHMETIC(name, (), ())                                             \
  FORWARD_ARITHMETIC(name, (, uint size), (, size))
#define FORWARD_MOVE(name, index)                                              \
  FORWARD_AROUND(name, uint, (int scope, ), (scope, ), (, index i), (, i))

FORWARD_ARITHMETIC(GroupFAdd, (), ())
FORWARD_ARITHMETIC(GroupFMax, (), ())
FORWARD_ARITHMETIC(GroupFMin, (), ())
FORWARD_ARITHMETIC(GroupFMulKHR, (), ())
FORWARD_CLUSTERED(GroupNonUniformFAdd)
FORWARD_CLUSTERED(GroupNonUniformFMax)
FORWARD_CLUSTERED(GroupNonUniformFMin)
FORWARD_CLUSTERED(GroupNonUniformFMul)

FORWARD_MOVE(GroupBroadcast, int)
FORWARD_MOVE(GroupBroadcast, uint)
FORWARD_MOVE(GroupBroadcast, long)
FORWARD_MOVE(GroupBroadcast, ulong)
FORWARD_MOVE(GroupBroadcast, long2)
FORWARD_MOVE(GroupBroadcast, ulong2)
FORWARD_MOVE(GroupBroadcast, long3)
FORWARD_MOVE(GroupBroadcast, ulong3)
FORWARD_MOVE(GroupNonUniformBroadcast, uint)
FORWARD_MOVE(GroupNonUniformShuffle, uint)
FORWARD_MOVE(GroupNonUniformShuffleDown, uint)
FORWARD_MOVE(GroupNonUniformShuffleUp, uint)
FORWARD_MOVE(GroupNonUniformShuffleXor, uint)
FORWARD_AROUND(GroupNonUniformBroadcastFirst, uint, (int scope, ), (scope, ),
               (), ())
FORWARD_AROUND(SubgroupShuffleINTEL, uint, (), (), (, uint i), (, i))
FORWARD_AROUND(SubgroupShuffleXorINTEL, uint, (), (), (, uint i), (, i))
FORWARD_SHIFT(__spirv_SubgroupShuffleDownINTEL)
FORWARD_SHIFT(__spirv_SubgroupShuffleUpINTEL)

IMPORT bool __spirv_GroupNonUniformAllEqual(int, float);
EXPORT bool __spirv_GroupNonUniformAllEqual(int scope, half x) {
  return __spirv_GroupNonUniformAllEqual(scope, to_float(x));
}

#endif
