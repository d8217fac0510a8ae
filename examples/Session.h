//===- Session.h - The OpenCL set-up that the examples share --------------===//

#ifndef HB_EXAMPLES_SESSION_H
#define HB_EXAMPLES_SESSION_H

#include <CL/cl.h>
#include <CL/cl_half.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

inline void check(cl_int Error, const char *What) {
  if (Error == CL_SUCCESS)
    return;
  std::fprintf(stderr, "%s failed with error %d\n", What, Error);
  std::exit(EXIT_FAILURE);
}

/// A queue on the first device of the first platform.
struct Session {
  cl_device_id Device = nullptr;
  cl_context Context = nullptr;
  cl_command_queue Queue = nullptr;

  Session() {
    cl_platform_id Platform = nullptr;
    check(clGetPlatformIDs(1, &Platform, nullptr),
          "finding an OpenCL platform");
    check(clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, 1, &Device, nullptr),
          "finding a device");
    cl_int Error = CL_SUCCESS;
    Context = clCreateContext(nullptr, 1, &Device, nullptr, nullptr, &Error);
    check(Error, "creating a context");
    Queue = clCreateCommandQueue(Context, Device, 0, &Error);
    check(Error, "creating a queue");

    char Name[256] = "";
    clGetDeviceInfo(Device, CL_DEVICE_NAME, sizeof Name, Name, nullptr);
    std::printf("Device: %s\n", Name);
  }

  /// A buffer of \p Values rounded to half.
  cl_mem upload(const std::vector<float> &Values) const {
    std::vector<cl_half> Halves;
    Halves.reserve(Values.size());
    for (float Value : Values)
      Halves.push_back(cl_half_from_float(Value, CL_HALF_RTE));
    cl_int Error = CL_SUCCESS;
    cl_mem Buffer =
        clCreateBuffer(Context, CL_MEM_COPY_HOST_PTR,
                       Halves.size() * sizeof(cl_half), Halves.data(), &Error);
    check(Error, "creating a buffer");
    return Buffer;
  }

  std::vector<float> download(cl_mem Buffer, size_t Count) const {
    std::vector<cl_half> Halves(Count);
    check(clEnqueueReadBuffer(Queue, Buffer, CL_TRUE, 0,
                              Count * sizeof(cl_half), Halves.data(), 0,
                              nullptr, nullptr),
          "reading a buffer");
    std::vector<float> Values;
    Values.reserve(Count);
    for (cl_half Half : Halves)
      Values.push_back(cl_half_to_float(Half));
    return Values;
  }
};

#endif // HB_EXAMPLES_SESSION_H
