//===- pass_through.h - Returning an infinite or NaN argument -------------===//

#pragma once

INLINE floatn pass_through(floatn x) { return x; }
