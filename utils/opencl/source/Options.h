//===- Options.h - OpenCL's build options ---------------------------------===//

#ifndef HB_OPENCL_SOURCE_OPTIONS_H
#define HB_OPENCL_SOURCE_OPTIONS_H

#include "support/Process.h"

#include "llvm/ADT/StringRef.h"

namespace hb {

/// The options of clBuildProgram, clCompileProgram or clLinkProgram. This knows
/// the specification's; a driver's own front end may take more.
struct BuildOptions {
  BuildOptions() = default;
  BuildOptions(std::string Given);
  /// Null stands for no options.
  BuildOptions(const char *Given)
      : BuildOptions(std::string(Given ? Given : "")) {}

  bool has(llvm::StringRef Option) const;
  bool createsLibrary() const { return has("-create-library"); }

  /// The first option that clLinkProgram does not allow; empty if all is well.
  std::string invalidForLinker() const;

  /// Those that apply when the driver loads a binary.
  std::string forLoading() const;

  /// As the application wrote them.
  std::string Text;
  /// As clang takes them.
  Arguments Clang;
  std::vector<std::string> IncludeDirectories;
  /// The first option that a compiler does not allow; empty if all is well.
  std::string Invalid;

private:
  Arguments Words;
};

/// What PoCL adds to every program's options.
std::string extraOptions();

} // namespace hb

#endif // HB_OPENCL_SOURCE_OPTIONS_H
