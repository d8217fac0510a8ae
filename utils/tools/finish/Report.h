//===- Report.h - What a finished module holds ----------------------------===//

#ifndef HB_FINISH_REPORT_H
#define HB_FINISH_REPORT_H

#include "support/ModuleReport.h"

namespace llvm {
class Module;
} // namespace llvm

namespace hb {

ModuleReport describe(const llvm::Module &M);

/// The kernels of \p M that involve half.
std::vector<TwinCandidate> findTwinCandidates(const llvm::Module &M);

/// Keeps \p Dialect in \p M for its report, and for that of any module that it
/// is linked into.
void noteDialect(llvm::Module &M, const SPIRVDialect &Dialect);

} // namespace hb

#endif // HB_FINISH_REPORT_H
