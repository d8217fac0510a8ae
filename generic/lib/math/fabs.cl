//===- fabs.cl - Absolute value -------------------------------------------===//

#if WIDTH == 1 && OPTIMIZER_FINDS_FABS
// x86 and NVPTX may do llvm.fabs by arithmetic that changes a NaN. Adding 2^15
// clears the sign of a negative x, and takes a positive one to the largest
// short.
BUILTIN halfn fabs(halfn x) {
  shortn raised =
      __builtin_elementwise_sub_sat(as_shortn(x), (shortn)HALF_SIGN_BIT);
  return as_halfn(integer_min(as_ushortn(x), as_ushortn(raised)));
}
#else
BUILTIN halfn fabs(halfn x) { return clear_sign(x); }
#endif
