//===- Report.h - Results for people to read ------------------------------===//

#ifndef HB_BENCH_REPORT_H
#define HB_BENCH_REPORT_H

#include "bench/Results.h"

namespace hb::bench {

/// These two print Markdown, aligned so that it reads well in a terminal too.
void printTable(llvm::raw_ostream &OS, const Table &T);
void printSummary(llvm::raw_ostream &OS, llvm::ArrayRef<Table> Tables);

std::string drawChart(llvm::ArrayRef<Table> Tables);

} // namespace hb::bench

#endif // HB_BENCH_REPORT_H
