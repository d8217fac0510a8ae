// Code in which the compiler finds intrinsics and vector conversions on half.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void k(global half4 *v, global half *s, global float4 *f) {
  v[0] = v[1] * v[2] + fabs(v[3]) + convert_half4(*f);
  s[0] = __builtin_floorf(s[1]);
  s[2] = __builtin_copysignf16(s[3], s[4]);
  s[5] = __builtin_fmaxf16(s[6], s[7]);
}
