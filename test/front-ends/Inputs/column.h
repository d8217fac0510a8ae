//===- column.h - Statements that fill the column i of a sheet ------------===//
//
// The includer has the halves x, y and z, the int n and the ushort u, or
// vectors of them, and the variables h and e for second results. It defines:
//
//   CALL(f, ...)   the call of a builtin
//   OUT(variable)  an output pointer
//   BITS(h), INT(n), TRUTH(b)   the cell's value for each kind of result
//
//===----------------------------------------------------------------------===//

#define PUT(f, Kind, Second, ...)                                              \
  FILL(sheet, i, f, Kind(CALL(f, __VA_ARGS__)), Second)
#define H_H(f) PUT(f, BITS, 0, x)
#define H_HH(f) PUT(f, BITS, 0, x, y)
#define H_HHH(f) PUT(f, BITS, 0, x, y, z)
#define H_HI(f) PUT(f, BITS, 0, x, n)
#define H_U(f) PUT(f, BITS, 0, u)
#define H_HPH(f) PUT(f, BITS, BITS(h), x, OUT(h))
#define H_HPI(f) PUT(f, BITS, INT(e), x, OUT(e))
#define H_HHPI(f) PUT(f, BITS, INT(e), x, y, OUT(e))
#define I_H(f) PUT(f, INT, 0, x)
#define B_H(f) PUT(f, TRUTH, 0, x)
#define B_HH(f) PUT(f, TRUTH, 0, x, y)
#define F_F(f)
#define F_FF(f)

#define HB_BUILTIN(Name, Shape, ...) Shape(Name)
#include "half-builtins/builtins.def"
