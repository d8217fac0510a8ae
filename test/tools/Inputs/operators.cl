#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void vectors(global half16 *p) {
  half16 x = p[0], y = p[1];
  p[2] = (x < y && x != 0) || !y ? -x / y : (x * y - x).sfedcba9876543210;
  p[3] = convert_half16(convert_int16(x + y));
}

kernel void scalars(global half *restrict out, global const half *in) {
  for (int i = 0; i < 1024; ++i) {
    half x = in[i];
    out[i] = x < 0 ? 0.125h * x : x / (1 + exp(-x));
  }
}
