//===- address_spaces.h - Address spaces on NVPTX -------------------------===//
//
// Private and generic pointers are one type here, with one mangling.
//
//===----------------------------------------------------------------------===//

#pragma once

#define PRIVATE_IS_GENERIC
#define FOR_EACH_SHARED_SPACE(X, ...)                                          \
  X(global, __VA_ARGS__) X(local, __VA_ARGS__)
