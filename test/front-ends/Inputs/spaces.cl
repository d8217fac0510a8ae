//===- spaces.cl - A kernel with every address space ----------------------===//

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

typedef struct {
  half scale;
  int step;
} Settings;

constant half table[] = {1, 2, 3, 5, 8};

half scaled(half *generic_pointer, const Settings *settings) {
  half whole;
  return fract(*generic_pointer * settings->scale, &whole) + whole;
}

kernel void spaces(global half *p, Settings settings) {
  local half tile[64];
  size_t i = get_local_id(0);
  tile[i] = exp(p[i]) * table[i % 5];
  barrier(CLK_LOCAL_MEM_FENCE);
  p[i] =
      scaled(&tile[(i + settings.step) % 64], &settings) + scaled(p, &settings);
}
