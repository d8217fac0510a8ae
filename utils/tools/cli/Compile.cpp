//===- Compile.cpp - half-builtins compile --------------------------------===//

#include "compiler/Compiler.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Installation.h"
#include "tools/cli/TargetOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <optional>

using namespace llvm;
using namespace hb;

static Expected<int> run(const Arguments &ClangFlags);
static Command Compile(
    "compile", "Compile a kernel and link the library", run,
    R"(Arguments after '--' go to clang. Without --emit, the extension of -o decides;
without that, the target: spv, ptx, hsaco, or o for a CPU.

Examples:
  half-builtins compile --target spirv64 kernel.cl
  half-builtins compile --target amdgcn --cpu gfx90a kernel.cl -o kernel.hsaco
  half-builtins compile --target nvptx64 kernel.spv
  half-builtins compile --target x86_64-v3 kernel.cl --emit s -o - -O3
)",
    /*TakesDashes=*/true);
static TargetOptions ChosenTarget(Compile);
static cl::opt<std::string> InputPath(cl::Positional, cl::Required,
                                      cl::desc("<kernel.cl, .spv, .bc or .ll>"),
                                      Compile.option());
static cl::opt<std::string>
    OutputPath("o", cl::value_desc("file"),
               cl::desc("Where to write; - for standard output"),
               Compile.option());
static cl::opt<std::string>
    Emit("emit", cl::value_desc("format"),
         cl::desc("ll, bc, spv, ptx, s (assembly), o, hsaco or so"),
         Compile.option());
static cl::list<std::string> Defines("D", cl::Prefix, cl::value_desc("macro"),
                                     cl::desc("Define a macro"),
                                     Compile.option());
static cl::list<std::string> Includes("I", cl::Prefix, cl::value_desc("dir"),
                                      cl::desc("Search for included files"),
                                      Compile.option());
static cl::opt<std::string> Level("O", cl::Prefix, cl::value_desc("level"),
                                  cl::desc("0, 1, 2 (the default), 3, s or z"),
                                  Compile.option());
static cl::opt<bool> WithLibclc(
    "libclc",
    cl::desc("Take the rest of OpenCL C from libclc (the default "
             "for a GPU's code; --libclc=false leaves it undefined)"),
    Compile.option());
static cl::opt<bool> CompileWithExcess(
    "excess-precision",
    cl::desc("On a CPU, keep chains of half operators in float: faster, but "
             "with other bits"),
    Compile.option());
static cl::opt<std::string>
    Clang("clang", cl::value_desc("program"),
          cl::desc("Use this clang, of the library's release"),
          Compile.option());

namespace {
struct Format {
  const char *Extension;
  OutputKind Kind;
  /// If set, the format is this architecture's default, and for it alone.
  std::optional<Architecture> Owner = std::nullopt;
};
} // namespace

constexpr Format Formats[] = {
    {"ll", OutputKind::IR},
    {"bc", OutputKind::Bitcode},
    {"spv", OutputKind::SPIRV, Architecture::SPIRV},
    {"ptx", OutputKind::Assembly, Architecture::NVPTX},
    {"hsaco", OutputKind::SharedObject, Architecture::AMDGCN},
    {"s", OutputKind::Assembly},
    {"o", OutputKind::Object},
    {"so", OutputKind::SharedObject}};

static Expected<Format> chooseFormat(const Target &For) {
  std::string Name = Emit;
  if (Name.empty())
    Name = sys::path::extension(OutputPath).ltrim('.').lower();
  if (Name.empty()) {
    const Format *Own = find_if(Formats, [&](const Format &F) {
      return F.Owner == For.architecture();
    });
    Name = Own != std::end(Formats) ? Own->Extension : "o";
  }

  std::vector<std::string> Names;
  for (const Format &Candidate : Formats) {
    bool IsObject = Candidate.Kind == OutputKind::Object ||
                    Candidate.Kind == OutputKind::SharedObject;
    bool Fits = Candidate.Owner ? Candidate.Owner == For.architecture()
                                : !IsObject || For.hasObjectFiles();
    if (Name == Candidate.Extension && Fits)
      return Candidate;
    if (Fits)
      Names.emplace_back(Candidate.Extension);
  }
  return makeError("cannot write '" + Name + "' for " + For.Name +
                   "; give --emit one of " + join(Names, ", "));
}

/// A pipe can be read only once, and clang has none of our descriptors.
static bool canClangOpenInput() {
  return InputPath != "-" && sys::fs::is_regular_file(InputPath) &&
         !StringRef(InputPath).contains("/dev/") &&
         !StringRef(InputPath).contains("/proc/self/");
}

/// The module, if \p Bytes are SPIR-V, bitcode or IR; otherwise empty.
static Expected<std::string> moduleIn(StringRef Bytes) {
  const std::string Extension = sys::path::extension(InputPath).lower();
  if (Extension == ".spv")
    if (Error Invalid = SPIRVModule::read(Bytes).takeError())
      return createFileError(InputPath, std::move(Invalid));
  // IR has no byte order mark, and an empty file is a module.
  StringRef Text = Bytes;
  Text.consume_front("\xef\xbb\xbf");
  if (Extension == ".ll" || StringRef(Text).consume_front("; ModuleID = "))
    return (Text + "\n").str();
  if (SPIRVModule::hasMagic(Bytes) || Bytes.take_front(4) == "BC\xc0\xde")
    return Bytes.str();
  if (Extension == ".bc")
    return makeError("'" + InputPath + "' is not LLVM bitcode");
  return "";
}

static Expected<Compiled> compileInput(const Compiler &Tools, OutputKind Kind) {
  auto File = MemoryBuffer::getFileOrSTDIN(InputPath);
  if (!File)
    return createFileError(InputPath, File.getError());
  const StringRef Bytes = (*File)->getBuffer();
  Expected<std::string> Module = moduleIn(Bytes);
  if (!Module)
    return Module.takeError();
  if (Module->empty())
    return Tools.compile(canClangOpenInput() ? Source::file(InputPath)
                                             : Source::text(Bytes.str()),
                         Kind);
  Expected<Compiled> Imported = Tools.import(std::move(*Module));
  if (!Imported)
    return Imported;
  return Tools.link({std::move(Imported->Bytes)}, Kind);
}

static Error chooseClang() {
  if (!Clang.empty())
    setenv("HALF_BUILTINS_CLANG", Clang.c_str(), /*overwrite=*/1);
  Expected<std::string> Program = findTool("clang");
  if (!Program)
    return Program.takeError();
  Expected<unsigned> Release = checkClangVersion(*Program);
  if (!Release || *Release == llvmVersion())
    return Release.takeError();
  return makeError("'" + *Program + "' is clang " + Twine(*Release) +
                   ", whose IR this build for LLVM " + Twine(llvmVersion()) +
                   " cannot read; build half-builtins with that clang's "
                   "LLVM_DIR, or give it the output of 'half-builtins flags'");
}

static Expected<Compiler> setUp(const Target &For, OutputKind Kind,
                                const Arguments &ClangFlags) {
  // clang would take its next argument for the value.
  if (is_contained(Defines, "") || is_contained(Includes, ""))
    return makeError("-D needs a macro's name, and -I a folder's");
  if (Error Missing = findLibrary(For).takeError())
    return Missing;
  Compiler Tools{For};
  for (const std::string &Macro : Defines)
    Tools.Flags.push_back("-D" + Macro);
  for (const std::string &Directory : Includes)
    Tools.Flags.push_back("-I" + Directory);
  if (!Level.empty())
    Tools.Flags.push_back("-O" + Level);
  append_range(Tools.Flags, ClangFlags);
  if (CompileWithExcess)
    Tools.DeviceLinkOptions.emplace_back("--excess-precision");
  bool IsGPU = For.architecture() == Architecture::AMDGCN ||
               For.architecture() == Architecture::NVPTX;
  bool IsCode = Kind != OutputKind::IR && Kind != OutputKind::Bitcode;
  Tools.CompleteWithLibclc =
      WithLibclc.getNumOccurrences() != 0 ? WithLibclc : IsGPU && IsCode;
  return Tools;
}

static Expected<int> run(const Arguments &ClangFlags) {
  if (Error Unfit = chooseClang())
    return Unfit;
  Expected<Target> For = ChosenTarget.get();
  if (!For)
    return For.takeError();
  Expected<Format> Wanted = chooseFormat(*For);
  if (!Wanted)
    return Wanted.takeError();
  std::string Output = OutputPath;
  if (Output.empty())
    Output = InputPath == "-"
                 ? "-"
                 : (sys::path::stem(InputPath) + "." + Wanted->Extension).str();
  if (sys::fs::equivalent(InputPath, Output))
    return makeError("the output '" + Output + "' would overwrite the kernel");

  Expected<Compiler> Tools = setUp(*For, Wanted->Kind, ClangFlags);
  if (!Tools)
    return Tools.takeError();
  Expected<Compiled> Result = compileInput(*Tools, Wanted->Kind);
  if (!Result)
    return Result.takeError();

  errs() << Result->Log;
  if (Output == "-")
    outs() << Result->Bytes;
  else if (Error Failure = writeFile(Output, Result->Bytes))
    return Failure;
  return EXIT_SUCCESS;
}
