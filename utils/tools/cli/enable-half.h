//===- enable-half.h - What `compile` puts before a source ----------------===//
//
// As under the layer, a kernel needs no pragma.
//
//===----------------------------------------------------------------------===//

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
