//===- Driver.h - The next layer down, and answers to queries -------------===//

#ifndef HB_OPENCL_LAYER_DRIVER_H
#define HB_OPENCL_LAYER_DRIVER_H

#include "opencl/adapters/DeviceQuery.h"

#include "llvm/ADT/ArrayRef.h"

#include <CL/cl_icd.h>

#include <cstring>

namespace hb::layer {

/// The entry points below ours. Set once, by clInitLayer.
inline cl_icd_dispatch Driver;

/// The last three arguments of every clGet*Info.
struct Reply {
  size_t Capacity;
  void *Buffer;
  size_t *SizeOut;

  cl_int bytes(const void *Data, size_t Size) const {
    if (Buffer && Capacity < Size)
      return CL_INVALID_VALUE;
    if (Buffer && Size != 0)
      std::memcpy(Buffer, Data, Size);
    if (SizeOut)
      *SizeOut = Size;
    return CL_SUCCESS;
  }
  // NOLINTBEGIN(bugprone-sizeof-expression): handles are pointers.
  template <typename T> cl_int value(std::type_identity_t<T> Value) const {
    return bytes(static_cast<const void *>(&Value), sizeof(T));
  }
  template <typename T> cl_int array(const std::vector<T> &Values) const {
    return bytes(static_cast<const void *>(Values.data()),
                 Values.size() * sizeof(T));
  }
  // NOLINTEND(bugprone-sizeof-expression)
  cl_int string(const std::string &Text) const {
    return bytes(Text.c_str(), Text.size() + 1);
  }
};

/// Ends a function that returns a handle and reports through errcode_ret.
template <typename Handle = std::nullptr_t>
Handle finish(cl_int *ErrorOut, cl_int Error, Handle Result = nullptr) {
  if (ErrorOut)
    *ErrorOut = Error;
  return Result;
}

} // namespace hb::layer

#endif // HB_OPENCL_LAYER_DRIVER_H
