//===- Survey.h - A program with the files that it may include ------------===//

#ifndef HB_ROUTE_SURVEY_H
#define HB_ROUTE_SURVEY_H

#include "route/Artifact.h"
#include "route/Words.h"

namespace hb {

constexpr size_t SourceLimit = size_t(64) << 20;

/// Follows each #include to every place where a preprocessor might look. That
/// shows which words a program may use, but not which files it does read.
struct Survey {
  /// \p MoreOptions are those that the driver adds to the program's.
  explicit Survey(const Unit &Input, llvm::StringRef MoreOptions = "");

  /// Those of the options, the source and all the headers.
  Words Used;
  /// Whether the source and the options are sure to be all that a front end
  /// takes in: no file, and not the clock.
  bool IsSelfContained = false;
};

} // namespace hb

#endif // HB_ROUTE_SURVEY_H
