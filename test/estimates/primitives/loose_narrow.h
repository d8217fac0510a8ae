//===- loose_narrow.h - Ties go the way of the estimate's error -----------===//
//
// A float that is a tie may stand for a value on either side of it.
//
//===----------------------------------------------------------------------===//

#pragma once

extern constant double hb_exp2_error;

INLINE halfn narrow_loosely(floatn x) {
  return narrow(convert_doublen(x) * (1 + hb_exp2_error * 0x1p-30));
}
