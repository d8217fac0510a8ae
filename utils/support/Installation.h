//===- Installation.h - Where the bitcode and the tools are ---------------===//
//
// Our own files are found relative to the running binary, so a build tree or a
// prefix can move. The environment overrides each place:
//
//   HALF_BUILTINS_LIBDIR       the folder of <target>.bc
//   HALF_BUILTINS_LLVM_BINDIR  the folder of clang and the LLVM tools
//   HALF_BUILTINS_CLANG        clang alone
//   HALF_BUILTINS_LIBCLC       the folder of libclc's bitcode
//
//===----------------------------------------------------------------------===//

#ifndef HB_SUPPORT_INSTALLATION_H
#define HB_SUPPORT_INSTALLATION_H

#include "support/Target.h"

#include <string>

namespace hb {

/// The major version of the LLVM that wrote our bitcode.
unsigned llvmVersion();

/// The value of an environment variable; empty if it is not set.
std::string environmentValue(const char *Name);

/// The executable or shared library that this code is part of.
const std::string &thisBinary();

/// <prefix>/lib/half-builtins, where <prefix> is two levels above this binary.
std::string libraryDirectory();

/// The path of our library for \p T.
std::string libraryFile(const Target &T,
                        const std::string &Directory = libraryDirectory());

/// The same, but fails if it was not built.
llvm::Expected<std::string> findLibrary(const Target &T);

bool isBuilt(const Target &T);

/// The path of a file in the library's folder runtime/.
std::string runtimeFile(const llvm::Twine &Name);

/// A file of include/half-builtins.
std::string publicHeader(const llvm::Twine &Name);

/// HALF_BUILTINS_CACHE_DIR, else ours in the user's cache folder. Empty if
/// there is none.
std::string cacheFolder();

/// The path of half-builtins-finish.
std::string deviceLinker();

/// The path of the OpenCL loader layer. Fails if it was not built.
llvm::Expected<std::string> findLayer();

/// The folder of libclc's bitcode.
std::string libclcDirectory();

/// The path of libclc's library for \p T, an AMDGCN or NVPTX target.
llvm::Expected<std::string> findLibclc(const Target &T);

/// The path of "clang", "llc", "ld.lld", "llvm-spirv"... of our LLVM release.
/// The error names the Debian package.
llvm::Expected<std::string> findTool(llvm::StringRef Name);

/// Finds that tool, and runs it as runFilter does.
llvm::Expected<ProcessResult> runLLVMTool(llvm::StringRef Name, Arguments Argv,
                                          const ProcessOptions &Options = {});

/// The name of the tool that turns IR into SPIR-V.
llvm::StringRef spirvTranslator();

/// The major release of \p Clang. Fails if it is too old to read our bitcode.
llvm::Expected<unsigned> checkClangVersion(const std::string &Clang);

} // namespace hb

#endif // HB_SUPPORT_INSTALLATION_H
