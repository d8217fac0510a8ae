#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void softplus(global half8 *values) {
  size_t i = get_global_id(0);
  values[i] = log1p(exp(values[i]));
}
