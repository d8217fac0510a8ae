//===- Unit.h - A program as the application gives it ---------------------===//

#ifndef HB_OPENCL_SOURCE_UNIT_H
#define HB_OPENCL_SOURCE_UNIT_H

#include "opencl/source/DependencyScan.h"
#include "opencl/source/Options.h"

#include <memory>

namespace hb {

struct Header {
  std::string Name, Text;
};

/// The inputs of clBuildProgram or clCompileProgram.
struct Unit {
  /// Source, or a module of SPIR-V.
  std::string Text;
  BuildOptions Options = {};
  std::vector<Header> Headers = {};
  /// Kept by scan(), for all the devices of a build.
  mutable std::shared_ptr<const DependencyScan> Scanned = {};

  /// The scan of the source as it stood at the first call.
  const DependencyScan &scan() const {
    if (!Scanned)
      Scanned = std::make_shared<DependencyScan>(*this);
    return *Scanned;
  }
};

} // namespace hb

#endif // HB_OPENCL_SOURCE_UNIT_H
