//===- Dependencies.h - The files that a compilation depends on -----------===//

#ifndef HB_LAYER_DEPENDENCIES_H
#define HB_LAYER_DEPENDENCIES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <chrono>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace hb::layer {

/// A place where the preprocessor might look for a file.
struct Dependency {
  std::string Path;
  /// Empty if nothing is there: a file that appears later may shadow another.
  std::string Digest;

  bool isUnchanged() const;
};

inline auto fields(Dependency &D) { return std::tie(D.Path, D.Digest); }

/// Whether \p Text can compile differently although no file has changed.
bool isVolatile(llvm::StringRef Text);

/// Records every file that an #include of one of \p Names could reach from
/// \p Directories, or from a file so reached. Gives up if one is volatile, or
/// has changed after \p Since, when the preprocessor started.
std::optional<std::vector<Dependency>>
findDependencies(llvm::ArrayRef<std::string> Names,
                 std::vector<std::string> Directories,
                 std::chrono::system_clock::time_point Since);

/// Changes whenever the file does, without reading it; for tools and libraries.
std::string fileIdentity(const std::string &Path);

} // namespace hb::layer

#endif // HB_LAYER_DEPENDENCIES_H
