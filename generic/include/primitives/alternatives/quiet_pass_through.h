//===- quiet_pass_through.h - Making a NaN quiet by an addition -----------===//
//
// Where conversions have no fence, a compiler may cancel a widening against a
// narrowing, and then neither makes a NaN quiet.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn pass_through(floatn x) { return x + x; }
