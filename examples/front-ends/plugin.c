// Plain C. Without the plugin this fails to link, or rounds twice to 1.0078.

#include <stdio.h>

int main(void) {
  volatile _Float16 x = 0x1.de4p-8;
  printf("%.5g\n", (double)__builtin_expf16(x));
}
