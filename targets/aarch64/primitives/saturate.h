//===- saturate.h - Saturating with fcvtzs --------------------------------===//

#pragma once

INLINE intn truncate_saturating(floatn x) {
  return as_intn(llvm_fptosi_sat(x));
}
