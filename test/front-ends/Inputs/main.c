//===- main.c - Prints the sheet of a function column ---------------------===//
//
// For AArch64 it is a whole Linux program, which needs no sysroot.
//
//===----------------------------------------------------------------------===//

#include "sheet.h"

void column(Cell *sheet, unsigned i);

static Cell sheet[ROWS * COLUMNS];

static void fill(void) {
  for (unsigned long i = 0; i != sizeof sheet / 8; ++i)
    ((volatile unsigned long *)sheet)[i] = BLANK * 0x0101010101010101UL;
  for (unsigned i = 0; i != COLUMNS; ++i)
    column(sheet, i);
}

#ifdef __aarch64__
long system_call(long, const void *, long, long number);
__asm__("system_call: mov x8, x3\n svc 0\n ret");
enum { WRITE = 64, EXIT = 93 };

void _start(void) {
  fill();
  long done = 0;
  while (done >= 0 && done < sizeof sheet)
    done += system_call(1, (char *)sheet + done, sizeof sheet - done, WRITE);
  system_call(0, 0, 0, EXIT);
}
#else
#include <stdio.h>

int main(void) {
  fill();
  fwrite(sheet, sizeof sheet, 1, stdout);
}
#endif
