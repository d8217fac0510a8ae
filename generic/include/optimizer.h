//===- optimizer.h - What differs between releases of the optimizer -------===//
//
// No other file of generic/ tests the release of clang.
//
//===----------------------------------------------------------------------===//

#pragma once

/// Whether a mask on one half is taken for llvm.fabs.
#define OPTIMIZER_FINDS_FABS (__clang_major__ >= 16)

/// Whether a test of a vector's masked bits becomes a comparison of halves,
/// which is then done lane by lane.
#define OPTIMIZER_SPLITS_MASKED_TESTS                                          \
  (__clang_major__ >= 16 && __clang_major__ < 22)

/// Where a target needs it, hides that a vector of words holds halves.
#define HIDE_ORIGIN(w)
