// Runs the kernel `fill` as one work-item, for main.c.

static unsigned now;

unsigned id(void) { return now; }
unsigned long _Z13get_global_idj(unsigned d) { return d ? 0 : now; }

void fill(void *sheet);
void column(void *sheet, unsigned i) {
  now = i;
  fill(sheet);
}
