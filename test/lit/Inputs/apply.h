// APPLY defines a function that stores an expression of x, y and z. All values
// pass through memory, so that no calling convention shows in the code.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define APPLY(name, Result, Argument, expression)      \
  void name(global Result *out, global Argument *in) { \
    Argument x = in[0], y = in[1], z = in[2];          \
    *out = expression;                                 \
  }
