//===- address_spaces.h - The spaces that pointers overload on ------------===//

#pragma once

#define FOR_EACH_SHARED_SPACE(X, ...)                                          \
  X(global, __VA_ARGS__) X(local, __VA_ARGS__) X(generic, __VA_ARGS__)
