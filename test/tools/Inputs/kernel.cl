// Needs both libraries: half builtins, and work-item and float ones.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void gelu(global half4 *values, global float *scales) {
  size_t i = get_global_id(0);
  half4 x = values[i];
  float scale = cbrt(scales[i]) + half_exp(scales[i]);
  values[i] = x * erfc(-x) * sin(x) * (half)scale;
}
