//===- Compiler.cpp - From OpenCL C and the library to a target's code ----===//

#include "toolchain/Compiler.h"

#include "toolchain/Error.h"
#include "toolchain/Files.h"
#include "toolchain/IRText.h"
#include "toolchain/Installation.h"
#include "toolchain/Signature.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace hb {

/// Earlier releases copy a kernel's relaxed-math attributes onto whatever
/// -mlink-builtin-bitcode links, which breaks our rounding steps.
constexpr unsigned FirstWithSafeBuiltinLink = 19;

Expected<Arguments> Compiler::linkFlags() const {
  // Libraries may spell the same triple in another way.
  Arguments Result = {"-Wno-linker-warnings"};
  auto Link = [&](const char *Option, const std::string &Library) {
    append_range(Result, Arguments{"-Xclang", Option, "-Xclang", Library});
  };
  for (const std::string &Object : Objects)
    Link("-mlink-bitcode-file", Object);
  if (WithLibrary) {
    Expected<std::string> Library = findLibrary(For);
    if (!Library)
      return Library.takeError();
    Link(llvmVersion() < FirstWithSafeBuiltinLink ? "-mlink-bitcode-file"
                                                  : "-mlink-builtin-bitcode",
         *Library);
    // Those releases also ignore nobuiltin when they rewrite powr for AMDGCN.
    if (llvmVersion() < FirstWithSafeBuiltinLink &&
        For.architecture() == Architecture::AMDGCN)
      append_range(Result, Arguments{"-mllvm", "-amdgpu-simplify-libcall=0"});
  }
  for (const std::string &Library : Libraries)
    Link("-mlink-builtin-bitcode", Library);
  return Result;
}

/// Runs an LLVM tool with \p Input on standard input, and returns the file that
/// it writes.
static Expected<Compiled> runStep(StringRef Tool, Arguments Argv,
                                  std::string Input,
                                  std::chrono::seconds TimeLimit) {
  Expected<std::string> Program = findTool(Tool);
  if (!Program)
    return Program.takeError();
  Expected<TempDir> Scratch = TempDir::create();
  if (!Scratch)
    return Scratch.takeError();
  std::string Output = Scratch->path("output");
  Argv.insert(Argv.begin(), {*Program, "-o", Output});

  Expected<ProcessResult> Result = runTool(
      Argv, {.Input = std::move(Input),
             // What these would add to the flags, no cache key covers.
             .Environment = {"CPATH=", "C_INCLUDE_PATH=", "CPLUS_INCLUDE_PATH=",
                             "CCC_OVERRIDE_OPTIONS=#"},
             .TimeLimit = TimeLimit});
  if (!Result)
    return Result.takeError();
  if (!sys::fs::exists(Output))
    return makeError(Result->Errors + "'" + *Program + "' wrote no output");
  Expected<std::string> Bytes = readFile(Output);
  if (!Bytes)
    return Bytes.takeError();
  return Compiled{std::move(*Bytes), std::move(Result->Errors)};
}

static Expected<std::string> bytesOf(Expected<Compiled> Result) {
  if (!Result)
    return Result.takeError();
  return std::move(Result->Bytes);
}

static Expected<Compiled> runFrontEnd(const Compiler &C, const Source &Input,
                                      const Arguments &Action) {
  Arguments Argv = C.For.openCLFlags();
  append_range(Argv, Arguments{"-O2", "-x", "cl", "-Wno-psabi",
                               "-fno-crash-diagnostics"});
  if (C.For.isCPU())
    Argv.emplace_back("-fPIC");
  append_range(Argv, Action);
  append_range(Argv, C.Flags);
  Argv.push_back(Input.Path);
  return runStep("clang", std::move(Argv), Input.Text, C.TimeLimit);
}

Expected<std::string> Compiler::preprocess(const Source &Input) const {
  return bytesOf(runFrontEnd(*this, Input, {"-E", "-dI"}));
}

static Expected<Compiled> compileToIR(const Compiler &C, const Source &Input) {
  Expected<Arguments> Action = C.linkFlags();
  if (!Action)
    return Action.takeError();
  append_range(*Action, Arguments{"-S", "-emit-llvm"});
  // The scalarizer in translateToSPIRV would pass over optnone functions.
  if (C.For.architecture() == Architecture::SPIRV && !C.DriverHasHalf)
    append_range(*Action, Arguments{"-Xclang", "-disable-O0-optnone"});
  return runFrontEnd(C, Input, *Action);
}

/// Most kernels need nothing from libclc, which takes longer to read than they
/// take to compile, and which need not be installed.
static Expected<Compiled> compileToCompleteIR(Compiler C, const Source &Input) {
  Expected<Compiled> Result = compileToIR(C, Input);
  if (!Result || ir::undefinedFunctions(Result->Bytes).empty())
    return Result;

  std::string Reason =
      "neither half-builtins nor libclc has these for " + C.For.Name;
  if (Expected<std::string> Libclc = findLibclc(C.For)) {
    C.Libraries.push_back(*Libclc);
    Result = compileToIR(C, Input);
    if (!Result)
      return Result;
  } else {
    Reason = toString(Libclc.takeError());
  }

  std::string Missing;
  for (const std::string &Symbol : ir::undefinedFunctions(Result->Bytes))
    Missing +=
        "error: undefined function " + openCLSignature(Symbol, C.For) + "\n";
  if (Missing.empty())
    return Result;
  return makeError(Result->Log + Missing + "note: " + Reason);
}

Expected<Compiled> Compiler::compile(const Source &Input,
                                     OutputKind Kind) const {
  Expected<Compiled> Result = CompleteWithLibclc
                                  ? compileToCompleteIR(*this, Input)
                                  : compileToIR(*this, Input);
  if (!Result)
    return Result;
  if (Error Failure =
          lower(std::move(Result->Bytes), Kind).moveInto(Result->Bytes))
    return Failure;
  return Result;
}

/// Runs the back end. \p Mode is -S or -c.
static Expected<std::string> generateCode(const Compiler &C, std::string IR,
                                          const char *Mode) {
  Arguments Argv = C.For.machineFlags();
  append_range(Argv, Arguments{Mode, "-O2", "-Xclang", "-disable-llvm-passes",
                               "-w", "-fno-crash-diagnostics"});
  if (C.For.isCPU()) {
    Argv.emplace_back("-fPIC");
    // A CPU has no kernels, and the AArch64 back end aborts on one.
    IR = ir::withPlainCallingConvention(IR);
  }
  for (const std::string &Flag : C.Flags)
    if (Flag.starts_with("-O") || Flag.starts_with("-ffp-contract=") ||
        Flag.starts_with("-march=") || Flag.starts_with("-mcpu="))
      Argv.push_back(Flag);
  append_range(Argv, Arguments{"-x", "ir", "-"});
  return bytesOf(runStep("clang", std::move(Argv), std::move(IR), C.TimeLimit));
}

/// LLVM 15 takes a module without pointers to have opaque ones, which its SPIR
/// tools refuse.
static Arguments pointerFlags(const Target &For) {
  if (llvmVersion() == 15 && For.architecture() == Architecture::SPIRV)
    return {"--opaque-pointers=0"};
  return {};
}

static Expected<std::string> assemble(const Compiler &C, std::string IR) {
  Arguments Argv = pointerFlags(C.For);
  Argv.emplace_back("-");
  return bytesOf(runStep("llvm-as", Argv, std::move(IR), C.TimeLimit));
}

static Expected<std::string> translateToSPIRV(const Compiler &C,
                                              std::string IR) {
  if (!C.DriverHasHalf) {
    Arguments Argv = {"-S", "-passes=scalarizer", "-"};
    append_range(Argv, pointerFlags(C.For));
    Expected<Compiled> Scalar =
        runStep("opt", Argv, std::move(IR), C.TimeLimit);
    if (!Scalar)
      return Scalar.takeError();
    IR = ir::withoutHalfIntrinsics(Scalar->Bytes);
  }
  if (spirvTranslator() == "llc")
    return bytesOf(runStep("llc", {"-O0", "-filetype=obj", "-"}, std::move(IR),
                           C.TimeLimit));
  Expected<std::string> Bitcode = assemble(C, std::move(IR));
  if (!Bitcode)
    return Bitcode;
  return bytesOf(runStep("llvm-spirv", {"--spirv-max-version=1.2", "-"},
                         std::move(*Bitcode), C.TimeLimit));
}

static Expected<std::string> disassembleSPIRV(const Compiler &C,
                                              std::string IR) {
  Expected<std::string> Binary = translateToSPIRV(C, std::move(IR));
  if (!Binary)
    return Binary;
  Expected<ProcessResult> Text =
      runTool({"spirv-dis", "-"},
              {.Input = std::move(*Binary), .TimeLimit = C.TimeLimit});
  if (!Text)
    return makeError(toString(Text.takeError()) +
                     " (SPIR-V text needs the package spirv-tools)");
  return std::move(Text->Output);
}

static Expected<std::string> linkShared(const Compiler &C, std::string IR) {
  Expected<std::string> Object = generateCode(C, std::move(IR), "-c");
  if (!Object)
    return Object;
  if (C.For.architecture() == Architecture::X86)
    // Baseline x86-64 calls fmaf and the compiler's conversion routines.
    return bytesOf(runStep(
        "clang",
        {"--target=" + C.For.Triple, "-shared", "-Wl,/dev/stdin", "-lm"},
        std::move(*Object), C.TimeLimit));
  return bytesOf(runStep("ld.lld", {"-shared", "--no-undefined", "/dev/stdin"},
                         std::move(*Object), C.TimeLimit));
}

Expected<std::string> Compiler::lower(std::string IR, OutputKind Kind) const {
  bool IsSPIRV = For.architecture() == Architecture::SPIRV;
  switch (Kind) {
  case OutputKind::IR:
    return IR;
  case OutputKind::Bitcode:
    return assemble(*this, std::move(IR));
  case OutputKind::SPIRV:
    if (IsSPIRV)
      return translateToSPIRV(*this, std::move(IR));
    return makeError("SPIR-V needs the target spirv64, not " + For.Name);
  case OutputKind::Assembly:
    return IsSPIRV ? disassembleSPIRV(*this, std::move(IR))
                   : generateCode(*this, std::move(IR), "-S");
  case OutputKind::Object:
  case OutputKind::SharedObject:
    if (!For.hasObjectFiles())
      return makeError("the target " + For.Name + " has no object files");
    return Kind == OutputKind::Object ? generateCode(*this, std::move(IR), "-c")
                                      : linkShared(*this, std::move(IR));
  }
  llvm_unreachable("unknown output kind");
}

} // namespace hb
