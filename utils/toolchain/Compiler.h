//===- Compiler.h - From OpenCL C and the library to a target's code ------===//
//
// Every compilation has two steps. clang turns the source and the libraries
// into one optimized module of textual IR; that is adjusted where a back end
// needs it, and lowered to the form that was asked for.
//
//===----------------------------------------------------------------------===//

#ifndef HB_TOOLCHAIN_COMPILER_H
#define HB_TOOLCHAIN_COMPILER_H

#include "toolchain/Target.h"

#include <chrono>
#include <optional>
#include <string>

namespace hb {

enum class OutputKind {
  IR,
  Bitcode,
  SPIRV,
  /// PTX for NVPTX; SPIR-V text, by way of spirv-dis, for SPIR-V.
  Assembly,
  Object,
  /// A shared object for a CPU; a code object for AMDGCN.
  SharedObject,
};

struct Source {
  static Source file(std::string Path) { return {std::move(Path), {}}; }
  static Source text(std::string Text) { return {"-", std::move(Text)}; }

  /// "-" stands for Text.
  std::string Path;
  std::string Text;
};

struct Compiled {
  std::string Bytes;
  /// Warnings. Errors are in the llvm::Error.
  std::string Log;
};

struct Compiler {
  Target For;
  /// Come after our own flags, so they can change -O, -cl-std or -x.
  Arguments Flags = {};
  /// Whether to link our library, ahead of \c Libraries.
  bool WithLibrary = true;
  /// Further bitcode libraries. The first definition of a name wins.
  std::vector<std::string> Libraries = {};
  /// Bitcode files that are linked whole, ahead of the libraries.
  std::vector<std::string> Objects = {};
  /// Whether to link libclc if anything is left undefined, and then to fail if
  /// anything still is.
  bool CompleteWithLibclc = false;
  /// Whether SPIR-V may ask the driver for builtins on half, as vector
  /// conversions and the optimizer's own intrinsics do.
  bool DriverHasHalf = false;
  /// For each program that runs. Zero: no limit.
  std::chrono::seconds TimeLimit = {};

  /// The clang flags that link the libraries.
  llvm::Expected<Arguments> linkFlags() const;

  llvm::Expected<Compiled> compile(const Source &Input, OutputKind Kind) const;

  /// The text that the compiler proper sees, with the #include lines kept.
  llvm::Expected<std::string> preprocess(const Source &Input) const;

  /// Generates code from textual IR, without optimizing the IR.
  llvm::Expected<std::string> lower(std::string IR, OutputKind Kind) const;
};

} // namespace hb

#endif // HB_TOOLCHAIN_COMPILER_H
