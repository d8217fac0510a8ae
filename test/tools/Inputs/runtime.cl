// Builtins whose arguments are the driver's objects.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void k(global half4 *out, read_only image2d_t image, sampler_t sampler,
              local half4 *tile) {
  const sampler_t nearest = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
  event_t copy = async_work_group_copy(tile, out, 4, 0);
  wait_group_events(1, &copy);
  *out = read_imageh(image, sampler, (int2)0) +
         convert_half4(read_imagef(image, nearest, (float2)1));
  printf("%v4hf\n", *tile);
}
