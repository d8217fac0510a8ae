//===- small.cl - The kernel whose compile time is measured ---------------===//

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void small(global half4 *data) {
  size_t i = get_global_id(0);
  data[i] = fmax(exp(data[i]), sin(data[i]));
}
