//===- BackEnd.cpp - From a finished module to a target's code ------------===//

#include "compiler/Compiler.h"

#include "support/Error.h"
#include "support/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace hb {

static Expected<std::string> bytesOf(Expected<Compiled> Result) {
  if (!Result)
    return Result.takeError();
  return std::move(Result->Bytes);
}

/// \p Mode is -S or -c.
Expected<std::string> Compiler::generateCode(std::string Bitcode,
                                             const char *Mode) const {
  Arguments Argv = For.machineFlags();
  append_range(Argv, Arguments{Mode, "-O2", "-Xclang", "-disable-llvm-passes",
                               "-w", "-fno-crash-diagnostics"});
  if (For.isCPU())
    Argv.emplace_back("-fPIC");
  for (const std::string &Flag : Flags)
    if (Flag.starts_with("-O") || Flag.starts_with("-ffp-contract=") ||
        Flag.starts_with("-mcode-object-version=") ||
        ((Flag.starts_with("-march=") || Flag.starts_with("-mcpu=")) &&
         !For.isForOneProcessor()))
      Argv.push_back(Flag);
  append_range(Argv, Arguments{"-x", "ir", "-", "-o", "-"});
  Expected<std::string> Code =
      bytesOf(run("clang", std::move(Argv), std::move(Bitcode)));
  if (Code && For.isForOneProcessor())
    return For.confine(*Code);
  return Code;
}

Expected<SPIRVModule> Compiler::runTranslator(std::string Bitcode,
                                              int Minor) const {
  const std::string Version = "1." + std::to_string(Minor);
  const bool IsBackEnd = spirvTranslator() == "llc";
  Arguments Argv =
      IsBackEnd ? Arguments{"-O0", "-filetype=obj",
                            "-mtriple=spirv64v" + Version, "-"}
                : Arguments{"--spirv-max-version=" + Version, "-o", "-", "-"};
  if (!Dialect.Extensions.empty())
    Argv.push_back("--spirv-ext=+" + join(Dialect.Extensions, ",+"));
  Expected<std::string> Bytes =
      bytesOf(run(spirvTranslator(), std::move(Argv), std::move(Bitcode)));
  if (!Bytes)
    return Bytes.takeError();
  Expected<SPIRVModule> Module = SPIRVModule::read(*Bytes);
  if (Module && IsBackEnd)
    Module = SPIRVModule::read(Module->withPlainNulls());
  if (Module)
    Module->lowerVersion();
  return Module;
}

Expected<std::string> Compiler::translateToSPIRV(std::string Bitcode) const {
  // Under a lower limit, a translator aborts on what it cannot express. Without
  // one, it also writes hints that it could have left out.
  const int Any = std::max(Dialect.Version, SPIRVDialect().Version);
  Expected<SPIRVModule> Written = runTranslator(Bitcode, Any);
  if (!Written)
    return Written.takeError();
  if (const int Needed = Written->dialect().Version; Needed > Dialect.Version) {
    Written = runTranslator(std::move(Bitcode), Dialect.Version);
    if (errorToBool(Written.takeError()) ||
        Written->dialect().Version > Dialect.Version)
      return makeError("the program needs SPIR-V 1." + Twine(Needed) +
                       ", and the device takes 1." + Twine(Dialect.Version));
  }
  std::string Module = Written->bytes().str();
  if (!sys::findProgramByName("spirv-val"))
    return Module;
  // Neither translator checks what it writes.
  if (Error Invalid =
          runTool({"spirv-val", "-"}, {.Input = Module, .TimeLimit = TimeLimit})
              .takeError())
    return makeError(toString(std::move(Invalid)) +
                     "\nnote: " + spirvTranslator() +
                     " wrote invalid SPIR-V for this kernel");
  return Module;
}

Expected<std::string> Compiler::linkShared(std::string Object) const {
  // Baseline x86-64 calls fmaf and the compiler's conversion routines.
  if (For.architecture() == Architecture::X86)
    return bytesOf(run("clang",
                       {"--target=" + For.Triple, "-shared", "-Wl,/dev/stdin",
                        "-lm", "-o", "/proc/self/fd/1"},
                       std::move(Object)));
  return bytesOf(run("ld.lld",
                     {"-shared", "--no-undefined", "/dev/stdin", "-o", "-"},
                     std::move(Object)));
}

static Expected<std::string> disassemble(Expected<std::string> Module) {
  if (!Module)
    return Module;
  Expected<ProcessResult> Text =
      runTool({"spirv-dis", "-"}, {.Input = std::move(*Module)});
  if (!Text)
    return makeError(toString(Text.takeError()) +
                     " (SPIR-V text needs the package spirv-tools)");
  return std::move(Text->Output);
}

Expected<std::string> Compiler::lower(std::string Bitcode,
                                      OutputKind Kind) const {
  bool IsSPIRV = For.architecture() == Architecture::SPIRV;
  switch (Kind) {
  case OutputKind::IR:
    return bytesOf(run("llvm-dis", {"-"}, std::move(Bitcode)));
  case OutputKind::Bitcode:
    return Bitcode;
  case OutputKind::SPIRV:
    if (IsSPIRV)
      return translateToSPIRV(std::move(Bitcode));
    return makeError("SPIR-V needs the target spirv64, not " + For.Name);
  case OutputKind::Assembly:
    return IsSPIRV ? disassemble(translateToSPIRV(std::move(Bitcode)))
                   : generateCode(std::move(Bitcode), "-S");
  case OutputKind::Object:
  case OutputKind::SharedObject:
    if (!For.hasObjectFiles())
      return makeError("the target " + For.Name + " has no object files");
    Expected<std::string> Object = generateCode(std::move(Bitcode), "-c");
    if (!Object || Kind == OutputKind::Object)
      return Object;
    return linkShared(std::move(*Object));
  }
  llvm_unreachable("unknown output kind");
}

} // namespace hb
