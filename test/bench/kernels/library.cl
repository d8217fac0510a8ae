//===- library.cl - Kernels as inference and imaging libraries have them --===//
//
// One text for half and for float, which is T. Matrix products sum in SUM,
// which is T or float. Matrices are stored by rows, and images as planes of
// pixels. Workloads.cpp has the sizes.
//
//===----------------------------------------------------------------------===//

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define TO_T4 JOIN(JOIN(convert_, T), 4)
#define TO_SUM4 JOIN(JOIN(convert_, SUM), 4)
typedef JOIN(T, 4) T4;
typedef JOIN(SUM, 4) SUM4;

//===--- Matrix products --------------------------------------------------===//

kernel void gemm_naive(global const T *a, global const T *b, global T *c,
                       int n) {
  int column = get_global_id(0), row = get_global_id(1);
  if (column >= n || row >= n)
    return;
  SUM sum = 0;
  for (int k = 0; k < n; k++)
    sum += (SUM)a[row * n + k] * (SUM)b[k * n + column];
  c[row * n + column] = (T)sum;
}

#define TILE 16

kernel void gemm_tiled(global const T *a, global const T *b, global T *c,
                       int n) {
  local T left[TILE][TILE], right[TILE][TILE];
  int x = get_local_id(0), y = get_local_id(1);
  int column = get_global_id(0), row = get_global_id(1);
  SUM sum = 0;
  for (int start = 0; start < n; start += TILE) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; k++)
      sum += (SUM)left[y][k] * (SUM)right[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = (T)sum;
}

// c = b' a, of which a work-item makes 4 x 4 elements.
kernel __attribute__((reqd_work_group_size(8, 8, 1))) void
gemm_registers(global const T4 *a, global const T4 *b, global T4 *c, int n) {
  local T4 left[32][8], right[32][8];
  int x = get_local_id(0), y = get_local_id(1), pitch = n / 4;
  SUM4 tile[4] = {0, 0, 0, 0};
  for (int start = 0; start < n; start += 32) {
    for (int k = y; k < 32; k += 8) {
      left[k][x] = a[(start + k) * pitch + get_group_id(0) * 8 + x];
      right[k][x] = b[(start + k) * pitch + get_group_id(1) * 8 + x];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 32; k++) {
      SUM4 u = TO_SUM4(left[k][x]), v = TO_SUM4(right[k][y]);
      SUM by[4] = {v.x, v.y, v.z, v.w};
#pragma unroll
      for (int j = 0; j < 4; j++) {
        tile[j].x += u.x * by[j];
        tile[j].y += u.y * by[j];
        tile[j].z += u.z * by[j];
        tile[j].w += u.w * by[j];
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
#pragma unroll
  for (int j = 0; j < 4; j++)
    c[(get_global_id(1) * 4 + j) * pitch + get_global_id(0)] = TO_T4(tile[j]);
}

// A work-item for each row.
kernel void gemv(global const T *matrix, global const T *vector, global T *out,
                 int rows, int columns) {
  int row = get_global_id(0);
  if (row >= rows)
    return;
  float sum = 0;
  for (int k = 0; k < columns; k++)
    sum += (float)matrix[row * columns + k] * (float)vector[k];
  out[row] = (T)sum;
}

//===--- Reductions in local memory ---------------------------------------===//

#define GROUP 64

// A sum for each work-group, which has up to 256 work-items.
kernel void reduce(global const T *in, global const T *unused, global T *sums,
                   int count) {
  local T partial[256];
  int id = get_local_id(0);
  T sum = 0;
  for (int i = get_global_id(0); i < count; i += get_global_size(0))
    sum += in[i];
  partial[id] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int step = get_local_size(0) / 2; step > 0; step /= 2) {
    if (id < step)
      partial[id] += partial[id + step];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (id == 0)
    sums[get_group_id(0)] = partial[0];
}

float group_sum(float value, local float *partial) {
  int id = get_local_id(0);
  partial[id] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int step = GROUP / 2; step > 0; step /= 2) {
    if (id < step)
      partial[id] += partial[id + step];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  return partial[0];
}

// This and the next have a work-group for each row.
kernel void softmax(global const T *in, global const T *unused, global T *out,
                    int columns) {
  local T tops[GROUP];
  local float sums[GROUP];
  int id = get_local_id(0);
  in += get_group_id(0) * columns;
  out += get_group_id(0) * columns;

  T top = -INFINITY;
  for (int i = id; i < columns; i += GROUP)
    top = fmax(top, in[i]);
  tops[id] = top;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int step = GROUP / 2; step > 0; step /= 2) {
    if (id < step)
      tops[id] = fmax(tops[id], tops[id + step]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  top = tops[0];

  float sum = 0;
  for (int i = id; i < columns; i += GROUP) {
    T power = exp(in[i] - top);
    out[i] = power;
    sum += power;
  }
  T scale = (T)(1 / group_sum(sum, sums));
  for (int i = id; i < columns; i += GROUP)
    out[i] *= scale;
}

kernel void rms_norm(global const T *in, global const T *weights, global T *out,
                     int columns) {
  local float sums[GROUP];
  int id = get_local_id(0);
  in += get_group_id(0) * columns;
  out += get_group_id(0) * columns;

  float squares = 0;
  for (int i = id; i < columns; i += GROUP)
    squares += (float)in[i] * (float)in[i];
  T scale = (T)rsqrt(group_sum(squares, sums) / columns + 1e-5f);
  for (int i = id; i < columns; i += GROUP)
    out[i] = in[i] * scale * weights[i];
}

//===--- Images of four channels ------------------------------------------===//

#define PIXEL(row, at) ((at) >= 0 && (at) < side ? vload4(at, row) : (T4)0)

// In this and the next, a work-item makes four pixels of a row.
kernel void convolution(global const T *in, global const T *taps, global T *out,
                        int side, int planes, int span) {
  int id = get_global_id(0), y = get_global_id(1);
  int plane = id / (side / 4), x = id % (side / 4) * 4;
  T4 sum[4] = {0, 0, 0, 0};
  for (int from = 0; from < planes; from++)
    for (int dy = 0; dy < span; dy++) {
      int line = y + dy - span / 2;
      if (line < 0 || line >= side)
        continue;
      global const T *row = in + (from * side + line) * side * 4;
      for (int dx = 0; dx < span; dx++) {
        int t = (((plane * planes + from) * span + dy) * span + dx) * 4;
        T4 r = vload4(t, taps), g = vload4(t + 1, taps);
        T4 b = vload4(t + 2, taps), a = vload4(t + 3, taps);
#pragma unroll
        for (int i = 0; i < 4; i++) {
          T4 p = PIXEL(row, x + i + dx - span / 2);
          sum[i] = mad(p.w, a, mad(p.z, b, mad(p.y, g, mad(p.x, r, sum[i]))));
        }
      }
    }
#pragma unroll
  for (int i = 0; i < 4; i++)
    vstore4(sum[i], (plane * side + y) * side + x + i, out);
}

kernel void depthwise(global const T *in, global const T *taps, global T *out,
                      int side, int span) {
  int id = get_global_id(0), y = get_global_id(1);
  int plane = id / (side / 4), x = id % (side / 4) * 4;
  T4 sum[4] = {0, 0, 0, 0};
  for (int dy = 0; dy < span; dy++) {
    int line = y + dy - span / 2;
    if (line < 0 || line >= side)
      continue;
    global const T *row = in + (plane * side + line) * side * 4;
    for (int dx = 0; dx < span; dx++) {
      T4 tap = vload4((plane * span + dy) * span + dx, taps);
#pragma unroll
      for (int i = 0; i < 4; i++)
        sum[i] = mad(PIXEL(row, x + i + dx - span / 2), tap, sum[i]);
    }
  }
#pragma unroll
  for (int i = 0; i < 4; i++)
    vstore4(sum[i], (plane * side + y) * side + x + i, out);
}

// Bilinear, from one square to another.
kernel void resize(global const T4 *in, global const T *unused, global T4 *out,
                   int from, int to) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x >= to || y >= to)
    return;
  float scale = (float)from / to;
  float u = fmax((x + 0.5f) * scale - 0.5f, 0.0f);
  float v = fmax((y + 0.5f) * scale - 0.5f, 0.0f);
  int left = (int)u, right = min(left + 1, from - 1);
  int top = (int)v, bottom = min(top + 1, from - 1);
  T across = (T)(u - left), down = (T)(v - top);
  T4 upper =
      in[top * from + left] * (1 - across) + in[top * from + right] * across;
  T4 lower = in[bottom * from + left] * (1 - across) +
             in[bottom * from + right] * across;
  out[y * to + x] = upper * (1 - down) + lower * down;
}

//===--- Particles --------------------------------------------------------===//

// A body is a position, and a charge in w.
kernel void nbody(global const T4 *bodies, global const T *unused,
                  global T4 *fields, int count) {
  T4 here = bodies[get_global_id(0)], field = 0;
  for (int j = 0; j < count; j++) {
    T4 other = bodies[j], d = other - here;
    T inverse = rsqrt(d.x * d.x + d.y * d.y + d.z * d.z + (T)0.0625f);
    field += d * (other.w * inverse * inverse * inverse);
  }
  field.w = 0;
  fields[get_global_id(0)] = field;
}
