//===- Workspace.h - A program's source as clang takes it -----------------===//

#ifndef HB_OPENCL_ADAPTERS_CLANG_WORKSPACE_H
#define HB_OPENCL_ADAPTERS_CLANG_WORKSPACE_H

#include "compiler/Compiler.h"
#include "opencl/adapters/Artifact.h"
#include "opencl/adapters/Device.h"
#include "support/Files.h"

#include <optional>

namespace hb {

class Workspace {
public:
  static llvm::Expected<Workspace> create(const Unit &Input,
                                          const DeviceDescription &Device);

  /// The source, behind the device's own macros.
  const Source &source() const { return Main; }

  /// Flags that find the embedded headers.
  Arguments flags() const;

  /// Takes the temporary directory out of diagnostics.
  std::string withoutPaths(llvm::StringRef Text) const;

private:
  Source Main;
  /// Only a program with embedded headers needs files.
  std::optional<TempDir> Directory;
  /// The folder of those, with a final slash.
  std::string Root;
};

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_CLANG_WORKSPACE_H
