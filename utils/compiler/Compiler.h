//===- Compiler.h - From OpenCL C and the library to a target's code ------===//
//
// Every compilation has three steps. clang's front end makes a module, the
// device link binds it to the library and optimizes it, and a back end
// lowers that to the form that was asked for.
//
//===----------------------------------------------------------------------===//

#ifndef HB_COMPILER_COMPILER_H
#define HB_COMPILER_COMPILER_H

#include "compiler/DeviceLink.h"
#include "support/Target.h"

#include <chrono>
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

struct Compiler {
  Target For;
  /// For clang. They come after our own, so they can change -O, -cl-std or -x.
  Arguments Flags = {};
  /// Whether to link our library, ahead of \c Libraries.
  bool WithLibrary = true;
  /// Further bitcode libraries. The first definition of a name wins.
  std::vector<std::string> Libraries = {};
  /// Whether to link libclc if anything is left undefined, and then to fail if
  /// anything still is.
  bool CompleteWithLibclc = false;
  /// For SPIR-V: whether the library computes its float fma in double.
  bool ExpandsFMA = false;
  /// Further options for the device link.
  Arguments DeviceLinkOptions = {};
  /// The latest SPIR-V to write, unless a module was read from one that is
  /// later.
  SPIRVDialect Dialect = {};
  /// For each program that runs. Zero: no limit.
  std::chrono::seconds TimeLimit = {};

  /// All three steps.
  llvm::Expected<Compiled> compile(const Source &Input, OutputKind Kind) const;

  /// The first: bitcode that has met neither a library nor the optimizer.
  llvm::Expected<Compiled> translate(const Source &Input) const;

  /// In its place, for the contents of a file of SPIR-V, bitcode or IR.
  llvm::Expected<Compiled> import(std::string Module) const;

  /// Links \p Modules of bitcode or IR, makes the result one for this target,
  /// and then runs the device link with \p Options. A \p Model is a module
  /// that shows the target; without one, clang is asked.
  llvm::Expected<Compiled> importModules(std::vector<std::string> Modules,
                                         Arguments Options,
                                         std::string Model = {}) const;

  /// The other two, for the modules of one program.
  llvm::Expected<Compiled> link(const std::vector<std::string> &Modules,
                                OutputKind Kind) const;

  /// The last: code from bitcode, which is taken as it is.
  llvm::Expected<std::string> lower(std::string Bitcode, OutputKind Kind) const;

  /// The text that the compiler proper sees.
  llvm::Expected<std::string> preprocess(const Source &Input) const;

  /// The flags with which clang links the libraries by itself.
  llvm::Expected<Arguments> linkFlags() const;

  /// Adds the target's runtime and libclc to \c Libraries.
  llvm::Error addLibclc();

private:
  llvm::Expected<Compiled> runFrontEnd(const Source &Input,
                                       const Arguments &Action) const;
  llvm::Expected<Compiled> finish(const std::vector<std::string> &Modules,
                                  OutputKind Kind) const;
  llvm::Expected<Compiled> complete(const std::vector<std::string> &Modules,
                                    OutputKind Kind) const;
  llvm::Expected<std::string> generateCode(std::string Bitcode,
                                           const char *Mode) const;
  llvm::Expected<std::string> readSPIRV(const SPIRVModule &Module) const;
  llvm::Expected<SPIRVModule> runTranslator(std::string Bitcode,
                                            int Minor) const;
  llvm::Expected<std::string> translateToSPIRV(std::string Bitcode) const;
  llvm::Expected<std::string> linkShared(std::string Object) const;
  /// Runs an LLVM tool from standard input to standard output.
  llvm::Expected<Compiled> run(llvm::StringRef Tool, Arguments Argv,
                               std::string Input) const;
};

} // namespace hb

#endif // HB_COMPILER_COMPILER_H
