//===- floor.c - Widening and narrowing alone -----------------------------===//

#include "through-float.h"

// The empty statement keeps the two conversions from cancelling.
LOOP(baseline, __asm__("" : "+v"(x)); out[i] = narrow(x))
