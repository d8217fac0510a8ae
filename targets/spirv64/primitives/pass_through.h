//===- pass_through.h - Returning an infinite or NaN argument on SPIR-V ---===//
//
// SPIR-V has no fences, so a driver may cancel a widening against a narrowing,
// and then neither makes a NaN quiet.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn pass_through(floatn x) { return x + x; }
