//===- Manifest.h - The kernels that the build prepared -------------------===//
//
// kernels/CMakeLists.txt compiles the kernels and lists them in manifest.json.
// The folder is self-contained, so it can be measured on another machine.
//
//===----------------------------------------------------------------------===//

#ifndef HB_BENCH_MANIFEST_H
#define HB_BENCH_MANIFEST_H

#include "bench/Case.h"
#include "bench/Results.h"

namespace hb::bench {

/// The name of modules that are no contestant, and only give a table its floor.
constexpr const char *Floor = "floor";

/// One build of one contestant's kernels. A contestant may have several, and is
/// credited with the best for each function.
struct Module {
  std::string Contestant;
  std::string Path;

  bool competesIn(const Case &F) const {
    return F.isBaseline() == (Contestant == Floor);
  }
};

/// A table that is still empty, and the modules that will fill it.
struct Contest {
  Table Results;
  std::vector<Module> Modules = {};
};

llvm::Expected<std::vector<Contest>> readManifest(llvm::StringRef Directory);

} // namespace hb::bench

#endif // HB_BENCH_MANIFEST_H
