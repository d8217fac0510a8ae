//===- Report.h - The findings of a sweep, as a table or JSON -------------===//

#ifndef HB_VERIFY_REPORT_H
#define HB_VERIFY_REPORT_H

#include "verify/Judge.h"

#include "llvm/Support/raw_ostream.h"

namespace hb {

/// The findings for one subject.
struct Report {
  struct Row {
    std::string Family;
    std::string Function;
    Tally Score = {};
  };

  std::string Target;
  std::string Hardware;
  std::string Flags;
  std::vector<Row> Rows = {};

  /// The tally of \p Function, which is added if it is new.
  Tally &row(const std::string &Family, const std::string &Function);
  Tally total() const;
  std::string title() const;
};

void printTable(llvm::raw_ostream &OS, const Report &Findings);
void printJSON(llvm::raw_ostream &OS, const std::vector<Report> &Reports);

} // namespace hb

#endif // HB_VERIFY_REPORT_H
