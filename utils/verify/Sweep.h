//===- Sweep.h - Running cases in several places at once ------------------===//

#ifndef HB_VERIFY_SWEEP_H
#define HB_VERIFY_SWEEP_H

#include "verify/Backend.h"
#include "verify/Report.h"

namespace hb {

/// A back end, and a way of compiling for it.
struct Subject {
  std::shared_ptr<Backend> Runner;
  Arguments Flags = {};
  Rules Under = {};
  /// The widths to try. Empty: all.
  std::vector<unsigned> Widths = {};
  /// See ProbeSource::text.
  bool Inline = false;
  /// Builds each case on its own, and counts one that fails as a breach, so
  /// that a builtin which a driver lacks does not hide the others.
  bool MayNotBuild = false;
};

/// Told now and then what is going on, and what share of it is done.
using Progress = std::function<void(const std::string &Activity, double Done)>;

/// Runs every probe on every subject, on all cores. Each expected result is
/// computed once. An error means that something could not be built or run;
/// wrong results are in the reports, which are in the order of \p Subjects.
llvm::Expected<std::vector<Report>> sweep(const std::vector<Case> &List,
                                          const std::vector<Subject> &Subjects,
                                          const Progress &Notify = {});

} // namespace hb

#endif // HB_VERIFY_SWEEP_H
