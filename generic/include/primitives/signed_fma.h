//===- signed_fma.h - An fma that keeps to IEEE 754 at zero ---------------===//

#pragma once

INLINE floatn signed_fma(floatn a, floatn b, floatn c) { return fma(a, b, c); }
