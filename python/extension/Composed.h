//===- Composed.h - Array forms that NumPy has and OpenCL has not ---------===//

#ifndef HB_PYTHON_COMPOSED_H
#define HB_PYTHON_COMPOSED_H

#include <cstddef>
#include <cstdint>

namespace hb::python::composed {

using Unary = void(_Float16 *Results, const _Float16 *X, size_t Count);
using Binary = void(int16_t *Results, const int16_t *X, const int16_t *Y,
                    size_t Count);

/// NumPy computes x ** -1 and x ** 2 with these.
Unary reciprocal, square;

/// Each gives X if both are zeros, where a builtin would order them.
Binary fmax, fmin, maximum, minimum;

} // namespace hb::python::composed

#endif // HB_PYTHON_COMPOSED_H
