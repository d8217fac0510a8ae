//===- sizes.h - Ordering magnitudes as integers --------------------------===//

#pragma once

INLINE halfn lesser_size(halfn a, halfn b) {
  return as_halfn(integer_min(as_shortn(a), as_shortn(b)));
}
INLINE halfn greater_size(halfn a, halfn b) {
  return as_halfn(integer_max(as_shortn(a), as_shortn(b)));
}
