//===- LaunchFacts.h - What a twin kernel is compiled for -----------------===//
//
// A kernel's twin is its vectorized form. It works in *blocks*: a block is a
// work-group of the kernel, or several that share nothing. One work-item of the
// twin runs whole blocks, so the twin is launched with a local size of 1. It
// has the kernel's parameters and one more, a ulong4: the kernel's global size,
// and how many blocks along the first dimension each work-item runs.
//
//===----------------------------------------------------------------------===//

#ifndef HB_SUPPORT_LAUNCHFACTS_H
#define HB_SUPPORT_LAUNCHFACTS_H

#include "llvm/Support/Error.h"

#include <array>
#include <string>
#include <vector>

namespace hb {

constexpr unsigned Dimensions = 3;
using Sizes = std::array<uint64_t, Dimensions>;

/// What a kernel has to do with its work-group.
enum class Grouping : unsigned {
  /// Nothing: the local size makes no difference to it.
  Ignored,
  /// It asks for its local id or the like.
  Observed,
  /// Its work-items meet at barriers, or share local memory.
  Shared,
};

/// What is known of one argument. By default, nothing.
struct ArgumentFacts {
  /// More than any vector has lanes, so that a quotient keeps enough.
  static constexpr unsigned MostZeros = 8;

  /// Of an integer: how many of its low bits are zero, and whether it is 1.
  unsigned Zeros = 0;
  bool IsOne = false;
  /// Of a buffer: whether it shares no byte with another argument.
  bool IsAlone = false;

  bool operator==(const ArgumentFacts &) const = default;
};

struct LaunchFacts {
  /// The limits of IsSmall. With them an int that wraps around cannot index
  /// the same buffer on both sides of the wrap.
  static constexpr uint64_t SmallId = uint64_t(1) << 30;
  static constexpr uint64_t SmallBuffer = (uint64_t(1) << 31) - (1 << 20);

  Sizes LocalSize = {64, 1, 1};
  /// The work-groups in a block.
  Sizes Groups = {1, 1, 1};
  /// Whether the global size may end within a block.
  std::array<bool, Dimensions> IsRagged = {};
  bool HasOffset = false;
  /// Whether all global ids and the sizes of all buffers are below the limits.
  bool IsSmall = true;
  /// May be shorter than the kernel's list.
  std::vector<ArgumentFacts> Arguments = {};

  uint64_t blockSize(unsigned Dimension) const {
    return LocalSize[Dimension] * Groups[Dimension];
  }
  ArgumentFacts argument(size_t Index) const {
    return Index < Arguments.size() ? Arguments[Index] : ArgumentFacts();
  }

  bool hasBlocksOf(const LaunchFacts &Other) const {
    return LocalSize == Other.LocalSize && Groups == Other.Groups;
  }
  /// Whether a twin that was compiled for \p Needed is right for this launch.
  bool satisfies(const LaunchFacts &Needed) const;

  /// Every key is optional: {"local": [16, 16], "groups": [4], "ragged":
  /// [true], "offset": false, "small": true, "arguments": [{"zeros": 4},
  /// {"one": true}, {"alone": true}]}
  std::string toJSON() const;
  static llvm::Expected<LaunchFacts> fromJSON(llvm::StringRef Text);
};

} // namespace hb

#endif // HB_SUPPORT_LAUNCHFACTS_H
