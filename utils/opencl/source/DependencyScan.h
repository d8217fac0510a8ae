//===- DependencyScan.h - A program with the files that it may include ----===//

#ifndef HB_OPENCL_SOURCE_DEPENDENCYSCAN_H
#define HB_OPENCL_SOURCE_DEPENDENCYSCAN_H

#include "opencl/source/Words.h"

namespace hb {

struct Unit;

constexpr size_t SourceLimit = size_t(64) << 20;

/// Follows each #include to every place where a preprocessor might look. That
/// shows which words a program may use, but not which files it does read.
struct DependencyScan {
  explicit DependencyScan(const Unit &Input);

  /// Those of the options, the source and all the headers.
  Words Used;
  /// Whether the source and the options are sure to be all that a front end
  /// takes in: no file, and not the clock.
  bool IsSelfContained = false;
};

} // namespace hb

#endif // HB_OPENCL_SOURCE_DEPENDENCYSCAN_H
