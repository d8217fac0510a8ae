//===- sizes.h - Ordering magnitudes on NVPTX -----------------------------===//

#pragma once

INLINE halfn lesser_size(halfn a, halfn b) { return at_most(a, b); }
INLINE halfn greater_size(halfn a, halfn b) { return at_least(a, b); }
