//===- Observer.cpp - One side of a differential test ---------------------===//

#include "Observer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using llvm::StringRef;
using llvm::Twine;

namespace hb::test {

Observer::Observer(const OpenCLDevice &Device, bool AddsHalf)
    : Device(Device), Context(Device.Handle), Queue(Context, Device.Handle),
      AddsHalf(AddsHalf) {
  if (Device.Description.hasExtension("cl_khr_fp16") != AddsHalf)
    note(AddsHalf ? "THE LAYER IS NOT LOADED" : "THE DRIVER HAS HALF");
}

void Observer::note(const Twine &Line) {
  // Kernels print to the same stream.
  std::puts(Line.str().c_str());
  std::fflush(stdout);
}

std::string Observer::escaped(StringRef Bytes) {
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  llvm::printEscapedString(Bytes, Stream);
  return Text;
}

cl::Program Observer::createAsItIs(const std::string &Text) const {
  return {Context, Text};
}

cl::Program Observer::create(const std::string &Text) const {
  return createAsItIs(
      Text + (AddsHalf ? "\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                         "kernel void h(global half *p) { p[0] += sin(p[1]); }"
                       : "\nkernel void h(global float *p) { p[0] += p[1]; }"));
}

void Observer::noteBuild(const Twine &Call, cl_int Error,
                         cl_program Program) const {
  note(Call + ": " + Twine(Error) + (Program ? "" : ", and no program"));
  if (!Program)
    return;
  // The driver's name for the source is a new one each time. NVIDIA's
  // statistics are timed, and cover the added kernel.
  const llvm::Regex Name("<source>|<kernel>|/[^ ]*tempfile_[^ :]*|"
                         "Compile time = [0-9.]+|Used [0-9]+ registers");
  std::string Log = queryString(clGetProgramBuildInfo, Program, Device.Handle(),
                                CL_PROGRAM_BUILD_LOG);
  while (Name.match(Log))
    Log = Name.sub("FILE", Log);
  note("  log: " + escaped(StringRef(Log).trim()));
}

bool Observer::build(const cl::Program &Program, const char *Options) const {
  const cl_int Error =
      clBuildProgram(Program(), 0, nullptr, Options, nullptr, nullptr);
  noteBuild("build " + Twine(Options ? Options : "without options"), Error,
            Program());
  return Error == CL_SUCCESS;
}

std::string Observer::run(const cl::Program &Program, std::string Data) const {
  const cl::Buffer Buffer(Context, CL_MEM_COPY_HOST_PTR, Data.size(),
                          Data.data());
  cl::Kernel Kernel(Program, "k");
  Kernel.setArg(0, Buffer);
  Queue.enqueueNDRangeKernel(Kernel, cl::NullRange, 1, 1);
  Queue.enqueueReadBuffer(Buffer, CL_TRUE, 0, Data.size(), Data.data());
  Queue.finish();
  return Data;
}

} // namespace hb::test
