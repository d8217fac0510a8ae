//===- Hello.cpp - A first kernel in half ---------------------------------===//
//
//   half-builtins run -- example-hello
//
//===----------------------------------------------------------------------===//

#include "Session.h"

#include <string>

constexpr const char *Source = R"(
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void tabulate(global half4 *rows) {
  half x = rows[get_global_id(0)].x;
  rows[get_global_id(0)] = (half4)(x, exp(x), log(x), sin(x));
})";

static cl_kernel buildKernel(const Session &CL) {
  const char *Text = Source;
  cl_program Program =
      clCreateProgramWithSource(CL.Context, 1, &Text, nullptr, nullptr);
  cl_int Error = clBuildProgram(Program, 0, nullptr, "", nullptr, nullptr);
  if (Error != CL_SUCCESS) {
    std::string Log(1 << 16, '\0');
    clGetProgramBuildInfo(Program, CL.Device, CL_PROGRAM_BUILD_LOG, Log.size(),
                          Log.data(), nullptr);
    std::fputs(Log.c_str(), stderr);
  }
  check(Error, "building the kernel");
  return clCreateKernel(Program, "tabulate", nullptr);
}

int main() {
  constexpr size_t Rows = 6;
  std::vector<float> Table;
  for (float X : {0.125F, 0.5F, 1.0F, 3.140625F, 11.0F, 300.0F})
    Table.insert(Table.end(), {X, 0, 0, 0});

  Session CL;
  cl_kernel Kernel = buildKernel(CL);
  cl_mem Buffer = CL.upload(Table);
  check(clSetKernelArg(Kernel, 0, sizeof(cl_mem), static_cast<void *>(&Buffer)),
        "setting the argument");
  check(clEnqueueNDRangeKernel(CL.Queue, Kernel, 1, nullptr, &Rows, nullptr, 0,
                               nullptr, nullptr),
        "running the kernel");
  Table = CL.download(Buffer, Table.size());

  std::printf("%12s%12s%12s%12s\n", "x", "exp(x)", "log(x)", "sin(x)");
  for (size_t I = 0; I != Table.size(); ++I)
    std::printf("%12.5g%s", Table[I], I % 4 == 3 ? "\n" : "");
}
