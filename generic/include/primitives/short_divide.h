//===- short_divide.h - Dividing short floats -----------------------------===//

#pragma once

INLINE floatn fitted_short_divide(floatn a, floatn b) {
  return fitted_divide(a, b);
}
