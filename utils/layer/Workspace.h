//===- Workspace.h - A program's source as files for clang ----------------===//

#ifndef HB_LAYER_WORKSPACE_H
#define HB_LAYER_WORKSPACE_H

#include "toolchain/Device.h"
#include "toolchain/Files.h"

#include <tuple>

namespace hb::layer {

struct Header {
  std::string Name, Text;
};

inline auto fields(Header &H) { return std::tie(H.Name, H.Text); }

/// The inputs of clBuildProgram or clCompileProgram.
struct Unit {
  std::string Text;
  std::string Options;
  std::vector<Header> Headers = {};
};

inline auto fields(Unit &U) { return std::tie(U.Text, U.Options, U.Headers); }

class Workspace {
public:
  static llvm::Expected<Workspace> create(const Unit &Input,
                                          const DeviceDescription &Device);

  Source source() const;

  /// Flags that find the embedded headers and give the device's own macros.
  Arguments flags() const;

  /// Takes the temporary directory out of diagnostics or IR.
  std::string withoutPaths(llvm::StringRef Text) const;

private:
  Workspace(TempDir Directory, std::string Root)
      : Directory(std::move(Directory)), Root(std::move(Root)) {}

  TempDir Directory;
  /// The folder of the source, with a final slash.
  std::string Root;
};

} // namespace hb::layer

#endif // HB_LAYER_WORKSPACE_H
