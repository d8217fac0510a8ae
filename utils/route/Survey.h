//===- Survey.h - A program with the files that it may include ------------===//

#ifndef HB_ROUTE_SURVEY_H
#define HB_ROUTE_SURVEY_H

#include "route/Artifact.h"
#include "route/Words.h"

namespace hb {

constexpr size_t SourceLimit = size_t(64) << 20;

/// Follows each #include to every place where a preprocessor might look, so it
/// finds all that the program reads, and perhaps more.
struct Survey {
  explicit Survey(const Unit &Input);

  /// Whether the program can compile differently although no file has changed.
  bool isVolatile() const;

  /// Those of the options, the source and all the headers.
  Words Used;
  /// The files on disk, under their paths.
  std::vector<Header> Files;
};

} // namespace hb

#endif // HB_ROUTE_SURVEY_H
