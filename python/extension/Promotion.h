//===- Promotion.h - Which arguments a ufunc takes ------------------------===//

#ifndef HB_PYTHON_PROMOTION_H
#define HB_PYTHON_PROMOTION_H

#include "NumPy.h"

namespace hb::python {

/// Makes \p Ufunc take Python's numbers as halves, and say why it refuses an
/// array that it would have to round.
void setPromotion(PyUFuncObject &Ufunc);

} // namespace hb::python

#endif // HB_PYTHON_PROMOTION_H
