//===- instructions.cl - Half beyond the table of builtins ----------------===//

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void vectors(global half4 *v, global ushort4 *mask) {
  v[0] = cross(v[1], v[2]) + normalize(v[3]) + length(v[4]) + dot(v[5], v[6]);
  v[1] = shuffle2(v[2], v[3], *mask) + select(v[4], v[5], *mask) + nan(*mask);
}

kernel void conversions(global half *h, global int *n, global double *d) {
  n[0] = convert_int_sat_rte(h[0]) + convert_uchar_sat(h[1]);
  h[0] = convert_half_rtp(n[1]) + convert_half_rtn((uint)n[2]) +
         convert_half_rtz(*d);
}

kernel void memory(global half *h, constant half *c, global float4 *f) {
  vstore4(vload4(1, c), 1, h);
  *f = vload_half4(1, h) + vloada_half4(2, h) + vload_half(1, c);
  vstore_half(f[1].x, 1, h);
  vstore_half4_rtp(f[2], 1, h);
  vstorea_half4_rtn(f[3], 1, h);
}

kernel void groups(global half *h) {
  h[0] = work_group_reduce_add(h[1]) + work_group_broadcast(h[2], 1, 2) +
         sub_group_scan_inclusive_max(h[3]) + sub_group_shuffle(h[4], 1) +
         sub_group_clustered_reduce_add(h[5], 2);
}
