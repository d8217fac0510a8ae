//===- divide.h - Division ------------------------------------------------===//

#pragma once

INLINE floatn divide(floatn a, floatn b) { return a / b; }
