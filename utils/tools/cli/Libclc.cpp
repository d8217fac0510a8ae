//===- Libclc.cpp - The files of libclc, and our library within them ------===//
//
// The names and folders of these files change from release to release, so it is
// their contents that say which target they are for.
//
//===----------------------------------------------------------------------===//

#include "tools/cli/Libclc.h"

#include "compiler/Compiler.h"
#include "support/BitcodeFacts.h"
#include "support/Compat.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Installation.h"
#include "tools/cli/Exports.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hb {

/// Only our library defines the first, and only another the second.
constexpr StringLiteral OurMark = "__hb_sin_f16", TheirMark = "_Z3sinf";

bool isNamedLikeLibclc(StringRef Path) {
  const StringRef Stem = sys::path::stem(Path);
  const StringRef Extension = sys::path::extension(Path);
  return (Extension == ".bc" || Extension == ".spv") &&
         (Stem == "libclc" || Stem.count('-') >= 2);
}

static bool hasSymbol(StringRef Libclc, StringRef Symbol) {
  if (SPIRVModule::hasMagic(Libclc)) {
    Expected<SPIRVModule> Module = SPIRVModule::read(Libclc);
    return !errorToBool(Module.takeError()) &&
           Module->exports().contains(Symbol);
  }
  Expected<BitcodeFacts> Facts = BitcodeFacts::read(Libclc);
  return !errorToBool(Facts.takeError()) &&
         StringRef(Facts->Names).contains(Symbol);
}

bool isLibclc(StringRef Bytes) { return hasSymbol(Bytes, TheirMark); }

bool isMergedLibclc(StringRef Libclc) { return hasSymbol(Libclc, OurMark); }

static Expected<StringRef> nameOfTargetFor(StringRef Libclc) {
  if (SPIRVModule::hasMagic(Libclc)) {
    Expected<SPIRVModule> Module = SPIRVModule::read(Libclc);
    if (!Module)
      return Module.takeError();
    if (!Module->isForOpenCL64())
      return makeError("it is not for OpenCL with 64-bit addresses");
    return "spirv64";
  }
  Expected<BitcodeFacts> Facts = BitcodeFacts::read(Libclc);
  if (!Facts)
    return Facts.takeError();
  const std::string Machine = Facts->architecture().str();
  const bool IsAMD = Machine == "amdgcn" || Machine.starts_with("amdgpu");
  if (!IsAMD && Machine != "nvptx64")
    return makeError("half-builtins has no library for " + Facts->Triple);
  if (Facts->LLVMVersion > llvmVersion())
    return makeError("it is of LLVM " + Twine(Facts->LLVMVersion) +
                     ", which this build, of LLVM " + Twine(llvmVersion()) +
                     ", cannot read");
  return IsAMD ? "amdgcn" : "nvptx64";
}

Expected<const Target *> targetForLibclc(StringRef Libclc) {
  Expected<StringRef> Name = nameOfTargetFor(Libclc);
  if (!Name)
    return Name.takeError();
  if (!isLibclc(Libclc))
    return makeError("it is not libclc");
  if (const Target *For =
          bestTarget([&](const Target &T) { return T.Name == *Name; }))
    return For;
  return makeError("the library for " + *Name + " was not built");
}

static Expected<std::string> outputOf(Expected<ProcessResult> Result) {
  if (!Result)
    return Result.takeError();
  return std::move(Result->Output);
}

static Expected<std::string> mergeBitcode(const std::string &Libclc,
                                          const Target &For) {
  Expected<std::string> Library = readFile(libraryFile(For));
  if (Library && !compat::LinksBuiltinsSafely) {
    Expected<Compiled> Shielded = runDeviceLink(
        {std::move(*Library)}, {"--passes=hb-shield-library"}, {});
    if (!Shielded)
      return Shielded.takeError();
    *Library = std::move(Shielded->Bytes);
  }
  if (!Library)
    return Library;
  // Without --override, llvm-link drops what is linkonce_odr and unused.
  return outputOf(runLLVMTool("llvm-link",
                              {"/dev/null", "--override=" + attachedFile(0),
                               "--override=" + attachedFile(1),
                               "--suppress-warnings", "-o", "-"},
                              {.Files = {Libclc, std::move(*Library)}}));
}

/// Mesa reads all of its libclc whenever it starts, and looks only some
/// builtins up there: those that are there for float, but for moves of memory.
static Expected<SPIRVModule> partThatMesaCalls(const SPIRVModule &Libclc,
                                               bool ExpandsFMA,
                                               const Target &For) {
  Expected<std::vector<Export>> Ours = readExports(For);
  if (!Ours)
    return Ours.takeError();
  const StringSet<> Theirs = Libclc.exports();
  Arguments Argv = {libraryFile(For), "-o", "-", "--func=" + OurMark.str()};
  for (const Export &Builtin : *Ours)
    if (const std::string OnFloat = join(split(Builtin.Symbol, "Dh"), "f");
        OnFloat != Builtin.Symbol && Theirs.contains(OnFloat) &&
        !Builtin.name().contains("async_") && Builtin.name().front() != 'v')
      Argv.push_back("--func=" + Builtin.Symbol);
  Expected<std::string> Part = outputOf(runLLVMTool("llvm-extract", Argv));
  if (!Part)
    return Part.takeError();

  // The usual pipeline would split the vectors, and make five times the code.
  const Compiler Translator{
      .For = For,
      .WithLibrary = false,
      .DeviceLinkOptions =
          {ExpandsFMA ? "--passes=function(hb-expand-fma),hb-legalize-spirv"
                      : "--passes=hb-legalize-spirv"},
      .Dialect = {Libclc.dialect().Version}};
  Expected<Compiled> Code = Translator.link({*Part}, OutputKind::SPIRV);
  if (!Code)
    return Code.takeError();
  return SPIRVModule::read(Code->Bytes);
}

static Expected<std::string> mergeSPIRV(StringRef Bytes, bool ExpandsFMA,
                                        const Target &For) {
  Expected<SPIRVModule> Libclc = SPIRVModule::read(Bytes);
  if (!Libclc)
    return Libclc.takeError();
  Expected<SPIRVModule> Ours = partThatMesaCalls(*Libclc, ExpandsFMA, For);
  if (!Ours)
    return Ours.takeError();
  // spirv-link takes modules of one release, and no name twice. Mesa would
  // reassociate and drop roundings unless told not to.
  Ours->raiseVersion(Libclc->dialect().Version);
  Expected<ProcessResult> Linked =
      runTool({"spirv-link", "--create-library", "--allow-partial-linkage",
               attachedFile(0), attachedFile(1), "-o", attachedFile(2)},
              {.Files = {Libclc->withoutNames(Ours->exports()),
                         Ours->withStrictArithmetic(), ""}});
  if (!Linked)
    return makeError(toString(Linked.takeError()) +
                     " (merging SPIR-V needs the package spirv-tools)");
  return std::move(Linked->Files.back());
}

Expected<std::string> mergeIntoLibclc(const std::string &Libclc,
                                      bool ExpandsFMA, const Target &For) {
  return SPIRVModule::hasMagic(Libclc) ? mergeSPIRV(Libclc, ExpandsFMA, For)
                                       : mergeBitcode(Libclc, For);
}

} // namespace hb
