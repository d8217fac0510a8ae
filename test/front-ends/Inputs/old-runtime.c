// Stands for a compiler's runtime of the time when a half was passed as an
// integer. The library must not call it.

#include <stdlib.h>

float __extendhfsf2(unsigned short bits) { abort(); }
unsigned short __truncsfhf2(float x) { abort(); }
