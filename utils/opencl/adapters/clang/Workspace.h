//===- Workspace.h - A program's source as clang takes it -----------------===//

#ifndef HB_ROUTE_WORKSPACE_H
#define HB_ROUTE_WORKSPACE_H

#include "route/Artifact.h"
#include "route/Device.h"
#include "toolchain/Compiler.h"
#include "toolchain/Files.h"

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

#endif // HB_ROUTE_WORKSPACE_H
