#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void softplus(global half *x) {
  size_t i = get_global_id(0);
  x[i] = log1p(exp(x[i]));
}
