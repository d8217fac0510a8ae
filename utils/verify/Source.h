//===- Source.h - Many probes as one OpenCL C program ---------------------===//

#ifndef HB_VERIFY_SOURCE_H
#define HB_VERIFY_SOURCE_H

#include "verify/Case.h"

#include <set>

namespace hb {

/// The source ends in a function for a back end's entry point to call:
///
///   void run_probe(uint probe, size_t first, size_t last, ARRAYS, local void
///   *)
///
/// It runs the work items from first up to last. The macro ARRAYS declares the
/// global pointers a, b, c, r, s and g. A back end that defines the macro
/// PROBE_KERNEL also gets that expanded for each probe, with its number and the
/// arguments that follow `i`.
class ProbeSource {
public:
  /// Returns the number by which run_probe knows \p P.
  unsigned add(const Case &Owner, const Probe &P);

  unsigned size() const { return Count; }

  /// Probes stay out of line, which compiles fastest, unless \p Inline is set.
  /// That puts each into its loop, as in a user's kernel.
  std::string text(bool Inline) const;

private:
  unsigned Count = 0;
  std::set<std::string> Declarations;
  std::string Functions;
  std::string Dispatch;
  std::string Kernels;
};

} // namespace hb

#endif // HB_VERIFY_SOURCE_H
