//===- WidenPrintf.h - Print half vectors as float vectors ----------------===//

#ifndef HB_ROUTE_WIDENPRINTF_H
#define HB_ROUTE_WIDENPRINTF_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace hb {

/// Makes printf("%v4hlf", convert_float4(x)) of each printf("%v4hf", x), for a
/// driver that prints garbage for that. The format must stand in the call.
std::string widenPrintf(llvm::StringRef Source);

} // namespace hb

#endif // HB_ROUTE_WIDENPRINTF_H
