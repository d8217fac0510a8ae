//===- pass_through.h - Returning an infinite or NaN argument -------------===//
//
// LLVM cancels a widening against a narrowing, and then neither makes a NaN
// quiet.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn pass_through(floatn x) { return x + x; }
