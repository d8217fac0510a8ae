//===- Options.h - OpenCL's build options ---------------------------------===//

#ifndef HB_LAYER_OPTIONS_H
#define HB_LAYER_OPTIONS_H

#include "toolchain/Process.h"

#include "llvm/ADT/StringRef.h"

namespace hb::layer {

struct BuildOptions {
  /// The options as clang takes them.
  Arguments Clang;
  std::vector<std::string> IncludeDirectories;
  /// The first option that OpenCL does not allow; empty if all is well.
  std::string Invalid;
  bool CreateLibrary = false;
};

/// For clBuildProgram and clCompileProgram.
BuildOptions parseCompilerOptions(llvm::StringRef Text);

/// For clLinkProgram.
BuildOptions parseLinkerOptions(llvm::StringRef Text);

/// The vendor's options in \p Text, which apply when the driver loads a binary.
std::string driverOptions(llvm::StringRef Text);

} // namespace hb::layer

#endif // HB_LAYER_OPTIONS_H
