//===- Compiler.cpp - From OpenCL C to a finished module ------------------===//

#include "compiler/Compiler.h"

#include "support/Compat.h"
#include "support/Error.h"
#include "support/Installation.h"
#include "support/Signature.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hb {

Expected<Arguments> Compiler::linkFlags() const {
  // Libraries may spell the same triple in another way.
  Arguments Result = {"-Wno-linker-warnings"};
  auto Link = [&](const char *Option, const std::string &Library) {
    append_range(Result, Arguments{"-Xclang", Option, "-Xclang", Library});
  };
  if (WithLibrary) {
    Expected<std::string> Library = findLibrary(For);
    if (!Library)
      return Library.takeError();
    Link(compat::LinksBuiltinsSafely ? "-mlink-builtin-bitcode"
                                     : "-mlink-bitcode-file",
         *Library);
    // The earlier releases also ignore nobuiltin when they rewrite powr for
    // AMDGCN.
    if (!compat::LinksBuiltinsSafely &&
        For.architecture() == Architecture::AMDGCN)
      append_range(Result, Arguments{"-mllvm", "-amdgpu-simplify-libcall=0"});
  }
  for (const std::string &Library : Libraries)
    Link("-mlink-builtin-bitcode", Library);
  return Result;
}

Error Compiler::addLibclc() {
  if (!For.Runtime.empty())
    Libraries.push_back(runtimeFile(For.Runtime + ".bc"));
  Expected<std::string> Libclc = findLibclc(For);
  if (!Libclc)
    return Libclc.takeError();
  Libraries.push_back(*Libclc);
  return Error::success();
}

Expected<Compiled> Compiler::run(StringRef Tool, Arguments Argv,
                                 std::string Input) const {
  Expected<ProcessResult> Result = runLLVMTool(
      Tool, std::move(Argv),
      {.Input = std::move(Input),
       // What these would add to the flags, no cache key covers.
       .Environment = {"CPATH=", "C_INCLUDE_PATH=", "CPLUS_INCLUDE_PATH=",
                       "CCC_OVERRIDE_OPTIONS=#"},
       .TimeLimit = TimeLimit});
  if (!Result)
    return Result.takeError();
  return Compiled{std::move(Result->Output), std::move(Result->Errors)};
}

/// The last of \p Flags that starts with \p Prefix, less that; or \p Otherwise.
static StringRef lastValue(const Arguments &Flags, StringRef Prefix,
                           StringRef Otherwise) {
  for (StringRef Flag : reverse(Flags))
    if (Flag.consume_front(Prefix))
      return Flag;
  return Otherwise;
}

/// The optimization level, as the device link spells it.
static StringRef levelOf(const Arguments &Flags) {
  if (is_contained(Flags, "-cl-opt-disable"))
    return "0";
  const StringRef Level = lastValue(Flags, "-O", "2");
  return StringSwitch<StringRef>(Level)
      .Case("", "1")
      .Case("g", "1")
      .Case("4", "3")
      .Case("fast", "3")
      .Default(Level);
}

Expected<Compiled> Compiler::runFrontEnd(const Source &Input,
                                         const Arguments &Action) const {
  Arguments Argv = For.openCLFlags();
  // OpenCL C has no C library, so a kernel may have a sqrtf of its own.
  append_range(Argv, Arguments{"-O2", "-x", "cl", "-fno-builtin", "-Wno-psabi",
                               "-fno-crash-diagnostics", "-o", "-"});
  // With this, a kernel needs no pragma for half either.
  append_range(Argv, Arguments{"-include", publicHeader("activations.h")});
  if (For.isCPU())
    Argv.emplace_back("-fPIC");
  // At this level clang gives an inline function no body at all.
  if (levelOf(Flags) == "0" && lastValue(Flags, "-x", "").empty() &&
      !is_contained(Flags, "-x") &&
      !lastValue(Flags, "-cl-std=", "").contains("++"))
    Argv.emplace_back("-fgnu89-inline");
  append_range(Argv, Action);
  append_range(Argv, Flags);
  Argv.push_back(Input.Path);
  return run("clang", std::move(Argv), Input.Text);
}

Expected<std::string> Compiler::preprocess(const Source &Input) const {
  Expected<Compiled> Result = runFrontEnd(Input, {"-E"});
  if (!Result)
    return Result.takeError();
  return std::move(Result->Bytes);
}

Expected<Compiled> Compiler::translate(const Source &Input) const {
  return runFrontEnd(Input,
                     {"-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes"});
}

Expected<Compiled> Compiler::finish(const std::vector<std::string> &Modules,
                                    OutputKind Kind) const {
  Arguments Options = DeviceLinkOptions;
  Options.push_back(("-O" + levelOf(Flags)).str());
  for (size_t I = 0; I != Flags.size(); ++I) {
    if (Flags[I] == "-mllvm" && I + 1 != Flags.size())
      Options.push_back(Flags[++I]);
    else if (Flags[I] == "-fno-vectorize" || Flags[I] == "-fno-slp-vectorize" ||
             Flags[I] == "-fno-unroll-loops")
      Options.push_back(Flags[I]);
  }
  if (For.architecture() == Architecture::SPIRV)
    Options.emplace_back("--typed-pointers");
  if (ExpandsFMA)
    Options.emplace_back("--fma-through-double");
  if (Kind == OutputKind::IR)
    Options.emplace_back("-S");
  if (WithLibrary) {
    Expected<std::string> Library = findLibrary(For);
    if (!Library)
      return Library.takeError();
    Options.push_back("--library=" + *Library);
  }
  for (const std::string &Library : Libraries)
    Options.push_back("--link=" + Library);
  return runDeviceLink(Modules, Options, TimeLimit);
}

/// Most kernels need nothing from libclc, which takes longer to read than they
/// take to compile, and which need not be installed.
Expected<Compiled> Compiler::complete(const std::vector<std::string> &Modules,
                                      OutputKind Kind) const {
  Expected<Compiled> Result = finish(Modules, Kind);
  if (!Result || Result->Report.Undefined.empty())
    return Result;

  Compiler Whole = *this;
  std::string Reason = toString(Whole.addLibclc());
  if (Reason.empty())
    Reason = "neither half-builtins nor libclc has these for " + For.Name;
  Result = Whole.finish(Modules, Kind);
  if (!Result || Result->Report.Undefined.empty())
    return Result;
  std::string Missing;
  for (const std::string &Symbol : Result->Report.Undefined)
    Missing += "error: undefined function " +
               openCLSignature(Symbol, For.architecture()) + "\n";
  return makeError(Missing + "note: " + Reason);
}

Expected<Compiled> Compiler::link(const std::vector<std::string> &Modules,
                                  OutputKind Kind) const {
  Expected<Compiled> Result =
      CompleteWithLibclc ? complete(Modules, Kind) : finish(Modules, Kind);
  if (!Result || Kind == OutputKind::IR)
    return Result;
  Compiler BackEnd = *this;
  BackEnd.Dialect.include(Result->Report.Dialect);
  if (Error Failure =
          BackEnd.lower(std::move(Result->Bytes), Kind).moveInto(Result->Bytes))
    return Failure;
  return Result;
}

Expected<Compiled> Compiler::compile(const Source &Input,
                                     OutputKind Kind) const {
  Expected<Compiled> Module = translate(Input);
  if (!Module)
    return Module;
  Expected<Compiled> Result = link({std::move(Module->Bytes)}, Kind);
  if (!Result)
    return makeError(Module->Log + toString(Result.takeError()));
  Result->Log.insert(0, Module->Log);
  return Result;
}

} // namespace hb
