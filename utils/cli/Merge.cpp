//===- Merge.cpp - half-builtins merge ------------------------------------===//

#include "cli/Command.h"
#include "toolchain/Error.h"
#include "toolchain/Files.h"
#include "toolchain/Installation.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <map>

using namespace llvm;
using namespace hb;

static Expected<int> run(const Arguments &);
static Command Merge(
    "merge", "Merge the library into an installed libclc", run,
    R"(Changes libclc's files for nvptx64 and amdgcn in place, and keeps each original
beside it as <file>.orig. Our definitions replace libclc's of the same name.

Examples:
  sudo half-builtins merge
  half-builtins merge ~/llvm/share/clc
  sudo half-builtins merge --undo
)");
static cl::opt<std::string>
    Place(cl::Positional, cl::desc("[libclc's folder, or one of its files]"),
          Merge.option());
static cl::opt<bool> Undo("undo", cl::desc("Put the originals back"),
                          Merge.option());

/// The files of libclc that we have a library for, without links.
using Candidates = std::map<std::string, const Target *>;

/// libclc names either a file or its folder for the triple.
static void consider(StringRef Path, Candidates &Found) {
  StringRef Name = sys::path::filename(Path);
  if (Name == "libclc.bc")
    Name = sys::path::filename(sys::path::parent_path(Path));
  const Target *For = bestTarget([&](const Target &T) {
    return !T.Runtime.empty() && T.Runtime == T.Name &&
           Name.contains(StringRef(T.Triple).split('-').first) &&
           Name.count('-') >= 2;
  });
  SmallString<128> File;
  if (For && sys::path::extension(Path) == ".bc" &&
      !sys::fs::real_path(Path, File))
    Found[File.str().str()] = For;
}

static Expected<Candidates> findCandidates(const std::string &Root) {
  Candidates Found;
  std::error_code Code;
  if (sys::fs::is_regular_file(Root))
    consider(Root, Found);
  else
    for (sys::fs::recursive_directory_iterator Entry(Root, Code), End;
         !Code && Entry != End; Entry.increment(Code))
      consider(Entry->path(), Found);
  if (Code)
    return createFileError(Root, Code);
  if (Found.empty())
    return makeError("'" + Root +
                     "' holds no libclc for a target that was built");
  return Found;
}

static Expected<std::string> runLLVM(StringRef Name, Arguments Argv) {
  Expected<std::string> Tool = findTool(Name);
  if (!Tool)
    return Tool;
  Argv.insert(Argv.begin(), *Tool);
  Expected<ProcessResult> Result = runFilter(Argv);
  if (!Result)
    return Result.takeError();
  return std::move(Result->Output);
}

static Error update(const std::string &Path, const Target &For) {
  Expected<std::string> Symbols = runLLVM("llvm-nm", {"--defined-only", Path});
  if (!Symbols)
    return Symbols.takeError();
  // If an upgrade has replaced the file, the original beside it is out of date.
  const bool IsMerged = StringRef(*Symbols).contains(" __hb_sin_f16\n");
  const std::string Original = Path + ".orig";
  if (Undo) {
    if (IsMerged)
      if (std::error_code Code = sys::fs::rename(Original, Path))
        return createFileError(Original, Code);
    outs() << Path << (IsMerged ? ": restored\n" : ": not merged\n");
    return Error::success();
  }

  // Without --override, llvm-link drops what is linkonce_odr and unused.
  Expected<std::string> Merged = runLLVM(
      "llvm-link",
      {"/dev/null", "--override=" + (IsMerged ? Original : Path),
       "--override=" + libraryFile(For), "--suppress-warnings", "-o", "-"});
  if (!Merged)
    return Merged.takeError();
  if (!IsMerged)
    if (std::error_code Code = sys::fs::copy_file(Path, Original))
      return createFileError(Original, Code);
  if (Error Failure = writeFile(Path, *Merged))
    return Failure;
  outs() << Path << ": merged with " << For.Name << '\n';
  return Error::success();
}

static Expected<int> run(const Arguments &) {
  Expected<Candidates> Files =
      findCandidates(Place.empty() ? libclcDirectory() : Place);
  if (!Files)
    return Files.takeError();
  for (const auto &[Path, For] : *Files)
    if (Error Failure = update(Path, *For))
      return Failure;
  return EXIT_SUCCESS;
}
