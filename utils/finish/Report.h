//===- Report.h - What a finished module holds ----------------------------===//

#ifndef HB_FINISH_REPORT_H
#define HB_FINISH_REPORT_H

#include "toolchain/ModuleReport.h"

namespace llvm {
class Module;
} // namespace llvm

namespace hb {

ModuleReport describe(const llvm::Module &M);

} // namespace hb

#endif // HB_FINISH_REPORT_H
