//===- SplitHalfPrintf.h - Print half vectors lane by lane ----------------===//

#ifndef HB_OPENCL_ADAPTERS_NVIDIA_SPLITHALFPRINTF_H
#define HB_OPENCL_ADAPTERS_NVIDIA_SPLITHALFPRINTF_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace hb {

/// Rewrites each call such as printf("%v4hf", x) to print four floats, for a
/// driver that prints garbage for it. The format must stand in the call.
std::string splitPrintf(llvm::StringRef Source);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_NVIDIA_SPLITHALFPRINTF_H
