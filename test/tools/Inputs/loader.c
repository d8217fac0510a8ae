// Stands in for an OpenCL loader that ignores layers, and for a program that
// uses one.
#include <stdio.h>

int clGetPlatformIDs(unsigned Capacity, void *Platforms, unsigned *Count);

#ifdef LOADER
int clGetPlatformIDs(unsigned Capacity, void *Platforms, unsigned *Count) {
  return *Count = 0;
}
#else
int main(void) {
  unsigned Count = 0;
  clGetPlatformIDs(0, NULL, &Count);
  printf("%u platforms\n", Count);
}
#endif
