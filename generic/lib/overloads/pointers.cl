//===- pointers.cl - Output pointers beyond private memory ----------------===//

#include "overloads/wrap.h"

#define DEFINE_IN_SPACE(space, wrap, f) wrap(EXPORT, f, f, space)

FOR_EACH_SHARED_SPACE(DEFINE_IN_SPACE, WRAP_H_HPH, fract)
FOR_EACH_SHARED_SPACE(DEFINE_IN_SPACE, WRAP_H_HPI, frexp)
FOR_EACH_SHARED_SPACE(DEFINE_IN_SPACE, WRAP_H_HPI, lgamma_r)
FOR_EACH_SHARED_SPACE(DEFINE_IN_SPACE, WRAP_H_HPH, modf)
FOR_EACH_SHARED_SPACE(DEFINE_IN_SPACE, WRAP_H_HHPI, remquo)
FOR_EACH_SHARED_SPACE(DEFINE_IN_SPACE, WRAP_H_HPH, sincos)
