//===- saturate.h - Float to int, saturating ------------------------------===//

#pragma once

INLINE intn truncate_saturating(floatn x) {
  // No finite half gets this far, and float cannot hold INT_MAX.
  const int beyond = 0x10000;
  x = x == x ? x : 0.0f;
  x = x > INT_MIN ? x : INT_MIN;
  intn n = convert_intn(x < beyond ? x : beyond);
  // A select would let LLVM 22 make a later clamp into llvm.fptosi.sat, which
  // x86 does lane by lane.
  return n | (~(x < beyond) & INT_MAX);
}
