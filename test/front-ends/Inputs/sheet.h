//===- sheet.h - The results that every front end hands in ----------------===//
//
// A sheet has a row for each builtin of builtins.def, and in that a cell for
// each half. The half is the first argument, and the others follow from it.
// hb-check-sheets compares sheets with the reference.
//
//===----------------------------------------------------------------------===//

#ifndef HB_TEST_SHEET_H
#define HB_TEST_SHEET_H

enum {
#define HB_BUILTIN(Name, ...) ROW_##Name,
#include "half-builtins/builtins.def"
  ROWS,
  COLUMNS = 65536,
  /// A sheet starts out as this byte, and a row may stay so.
  BLANK = 0xa5
};

/// The bits of the result, and of what is stored through a pointer.
typedef struct {
  unsigned Value, Stored;
} Cell;

#define SECOND(i) ((unsigned short)(((i) * 40503U) + 7))
#define THIRD(i) ((unsigned short)(((i) * 2654435761U) >> 13))
#define EXPONENT(i) ((int)((((i) * 40503U) >> 7) & 63) - 32)

#define FILL(Sheet, i, Name, Result, Second)                                   \
  {                                                                            \
    (Sheet)[(ROW_##Name * COLUMNS) + (i)].Value = (Result);                    \
    (Sheet)[(ROW_##Name * COLUMNS) + (i)].Stored = (Second);                   \
  }

#endif // HB_TEST_SHEET_H
