// Kernels that optimizers turn into what back ends and translators cannot take.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

inline half twice(half x) { return x + x; }

kernel void loop(global half *a, int n) {
  for (int i = 0; i < n; i++)
    a[i] += twice(1.0h);
}

kernel void normalized(global half *a, int n) {
  half sum = 0, bins[4] = {0};
  for (int i = 0; i < n; i++)
    sum += a[i], bins[i % 4] += a[i];
  for (int i = 0; i < n; i++)
    a[i / n] = a[i % n] / sum + bins[n % 4];
}

kernel void unrolled(global int *a, global double *d) {
  int sum = 0;
#pragma unroll
  for (int i = 0; i < 64; i++)
    sum += a[i];
  a[0] = sum;
  d[0] = d[1] * (half)d[2];
}
