//===- Options.h - OpenCL's build options ---------------------------------===//

#ifndef HB_OPENCL_SOURCE_OPTIONS_H
#define HB_OPENCL_SOURCE_OPTIONS_H

#include "support/Process.h"

#include "llvm/ADT/StringRef.h"

namespace hb {

/// The specification's options. A driver's own front end may take more.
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

bool hasOption(llvm::StringRef Text, llvm::StringRef Option);

/// The options in \p Text that apply when the driver loads a binary.
std::string runTimeOptions(llvm::StringRef Text);

} // namespace hb

#endif // HB_OPENCL_SOURCE_OPTIONS_H
