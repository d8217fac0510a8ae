//===- CaptureLayer.cpp - Keep the kernels that a program builds ----------===//
//
// A layer for tests. It writes each source that is built to the folder in
// HB_CAPTURE, as <hash>.cl, and its options as <hash>.options, one to a line.
//
//===----------------------------------------------------------------------===//

#include "opencl/layer/Archive.h"
#include "opencl/layer/Driver.h"
#include "opencl/source/Options.h"
#include "support/Files.h"
#include "support/Installation.h"

#include "llvm/ADT/StringExtras.h"

#include <CL/cl_layer.h>

using namespace hb;
using hb::layer::Driver;

static cl_int buildProgram(cl_program Program, cl_uint Count,
                           const cl_device_id *Devices, const char *Options,
                           void(CL_CALLBACK *Notify)(cl_program, void *),
                           void *Data) {
  const std::string Source =
      queryString(Driver.clGetProgramInfo, Program, CL_PROGRAM_SOURCE);
  const std::string Flags = llvm::join(BuildOptions(Options).Clang, "\n");
  const std::string Stem = environmentValue("HB_CAPTURE") + "/" +
                           layer::digest(Source + Flags).substr(0, 12);
  if (!Source.empty()) {
    llvm::cantFail(writeFile(Stem + ".cl", Source));
    llvm::cantFail(writeFile(Stem + ".options", Flags));
  }
  return Driver.clBuildProgram(Program, Count, Devices, Options, Notify, Data);
}

cl_int clGetLayerInfo(cl_layer_info Name, size_t Capacity, void *Buffer,
                      size_t *SizeOut) {
  if (Name != CL_LAYER_API_VERSION)
    return CL_INVALID_VALUE;
  return layer::Reply{Capacity, Buffer, SizeOut}.value<cl_layer_api_version>(
      CL_LAYER_API_VERSION_100);
}

cl_int clInitLayer(cl_uint NumEntries, const cl_icd_dispatch *Next,
                   cl_uint *NumEntriesOut,
                   const cl_icd_dispatch **DispatchOut) {
  static cl_icd_dispatch Ours = Driver = *Next;
  Ours.clBuildProgram = buildProgram;
  *DispatchOut = &Ours;
  *NumEntriesOut = NumEntries;
  return CL_SUCCESS;
}
