//===- Session.h - The OpenCL set-up that the examples share --------------===//

#ifndef HB_EXAMPLES_SESSION_H
#define HB_EXAMPLES_SESSION_H

#include <CL/cl.h>
#include <CL/cl_half.h>

#include <cstdio>
#include <cstdlib>
#include <string>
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

  cl_kernel build(cl_program Program, const char *Name) const {
    cl_int Error = clBuildProgram(Program, 0, nullptr, "", nullptr, nullptr);
    if (Error != CL_SUCCESS) {
      std::string Log(1 << 16, '\0');
      clGetProgramBuildInfo(Program, Device, CL_PROGRAM_BUILD_LOG, Log.size(),
                            Log.data(), nullptr);
      std::fputs(Log.c_str(), stderr);
    }
    check(Error, "building the kernel");
    return clCreateKernel(Program, Name, nullptr);
  }

  /// What a kernel makes of \p Values, which it gets as halves.
  std::vector<float> run(cl_kernel Kernel, const std::vector<float> &Values,
                         size_t WorkItems) const {
    cl_mem Buffer = upload(Values);
    check(
        clSetKernelArg(Kernel, 0, sizeof(cl_mem), static_cast<void *>(&Buffer)),
        "setting the argument");
    check(clEnqueueNDRangeKernel(Queue, Kernel, 1, nullptr, &WorkItems, nullptr,
                                 0, nullptr, nullptr),
          "running the kernel");
    return download(Buffer, Values.size());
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
