//===- Processor.h - This machine's processor -----------------------------===//

#ifndef HB_SUPPORT_PROCESSOR_H
#define HB_SUPPORT_PROCESSOR_H

#include "support/Target.h"

namespace hb {

/// The value that /proc/cpuinfo gives \p Key; empty if it has none.
std::string processorInfo(llvm::StringRef Key);

/// Whether this processor has the architecture and features of \p For.
bool processorRuns(const Target &For);

} // namespace hb

#endif // HB_SUPPORT_PROCESSOR_H
