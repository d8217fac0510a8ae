// A layer that stands for a device with inexact operators. It rewrites those in
// the source of `half-builtins doctor`.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

#include <string.h>

static cl_icd_dispatch next, ours;

static const char *const edits[][2] = {
    {"a / b", "(float)a * as_float(as_int(1.0f / b) + 1)"},
    {"a * b + c", "(a *= b, a + c)"},
    {"a + b", "a < HALF_MIN ? 0.0h : a + b"}};

static cl_program create(cl_context context, cl_uint count,
                         const char **strings, const size_t *lengths,
                         cl_int *error) {
  char text[4096] = "";
  for (const char *rest = strings[0]; *rest;) {
    int i = 0;
    while (i != 3 && strncmp(rest, edits[i][0], strlen(edits[i][0])) != 0)
      ++i;
    if (i == 3) {
      strncat(text, rest++, 1);
    } else {
      strcat(text, edits[i][1]);
      rest += strlen(edits[i][0]);
    }
  }
  const char *edited = text;
  return next.clCreateProgramWithSource(context, 1, &edited, NULL, error);
}

cl_int clGetLayerInfo(cl_layer_info name, size_t size, void *value,
                      size_t *size_out) {
  if (name != CL_LAYER_API_VERSION)
    return CL_INVALID_VALUE;
  *(cl_layer_api_version *)value = CL_LAYER_API_VERSION_100;
  return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *below,
                   cl_uint *count_out, const cl_icd_dispatch **dispatch) {
  ours = next = *below;
  ours.clCreateProgramWithSource = create;
  *count_out = count;
  *dispatch = &ours;
  return CL_SUCCESS;
}
