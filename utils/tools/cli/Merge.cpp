//===- Merge.cpp - half-builtins merge ------------------------------------===//

#include "compiler/Compiler.h"
#include "support/Compat.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Installation.h"
#include "tools/cli/Command.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <map>
#include <unistd.h>

using namespace llvm;
using namespace hb;

static Expected<int> run(const Arguments &);
static Command Merge(
    "merge", "Merge the library into an installed libclc", run,
    R"(Changes libclc's files for nvptx64 and amdgcn in place, and keeps each original
beside it as <file>.orig, or .orig.1 and so on if that is taken. Our definitions
replace libclc's of the same name.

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

static Expected<bool> isMerged(const std::string &Path) {
  Expected<ProcessResult> Symbols =
      runLLVMTool("llvm-nm", {"--defined-only", Path});
  if (!Symbols)
    return Symbols.takeError();
  return StringRef(Symbols->Output).contains(" __hb_sin_f16\n");
}

/// The backups of a file are <file>.orig, <file>.orig.1 and so on. Any that we
/// find may be another's, so ours comes after them all.
static std::string backupName(const std::string &Path, int Number) {
  return Path + ".orig" + (Number > 0 ? "." + std::to_string(Number) : "");
}

/// -1 if there is none.
static Expected<int> lastBackup(const std::string &Path) {
  int Last = -1;
  std::error_code Code;
  const StringRef Folder = sys::path::parent_path(Path);
  for (sys::fs::directory_iterator Entry(Folder, Code), End;
       !Code && Entry != End; Entry.increment(Code)) {
    int Number = 0;
    std::ignore =
        sys::path::extension(Entry->path()).ltrim('.').getAsInteger(10, Number);
    if (Entry->path() == backupName(Path, Number))
      Last = std::max(Last, Number);
  }
  if (Code)
    return createFileError(Folder, Code);
  return Last;
}

/// Gives the file the mode and, if we may, the owner of \p Model.
static Error writeLike(const sys::fs::file_status &Model,
                       const std::string &Path, Expected<std::string> Bytes) {
  if (!Bytes)
    return Bytes.takeError();
  if (Error Failure = replaceFile(Path, *Bytes, Model.permissions()))
    return Failure;
  std::ignore = lchown(Path.c_str(), Model.getUser(), Model.getGroup());
  return Error::success();
}

static Expected<std::string> merged(const std::string &Libclc,
                                    const Target &For) {
  Expected<std::string> Library = readFile(libraryFile(For));
  // Later releases of clang leave a library's arithmetic alone.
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
  Expected<ProcessResult> Linked = runLLVMTool(
      "llvm-link",
      {"/dev/null", "--override=" + Libclc, "--override=" + attachedFile(0),
       "--suppress-warnings", "-o", "-"},
      {.Files = {std::move(*Library)}});
  if (!Linked)
    return Linked.takeError();
  return std::move(Linked->Output);
}

static Error update(const std::string &Path, const Target &For) {
  // If an upgrade has replaced the file, the original beside it is out of date.
  bool IsMerged = false;
  if (Error Failure = isMerged(Path).moveInto(IsMerged))
    return Failure;
  int Last = 0;
  if (Error Failure = lastBackup(Path).moveInto(Last))
    return Failure;
  const std::string Original = backupName(Path, IsMerged ? Last : Last + 1);
  if (IsMerged)
    if (Expected<bool> IsToo = isMerged(Original);
        errorToBool(IsToo.takeError()) || *IsToo)
      return makeError("'" + Path + "' is merged, but '" + Original +
                       "' is not its original; install libclc again");

  if (Undo) {
    if (IsMerged)
      if (std::error_code Code = sys::fs::rename(Original, Path))
        return createFileError(Original, Code);
    outs() << Path << (IsMerged ? ": restored\n" : ": not merged\n");
    return Error::success();
  }

  sys::fs::file_status Status;
  if (std::error_code Code = sys::fs::status(Path, Status))
    return createFileError(Path, Code);
  Expected<std::string> Merged = merged(IsMerged ? Original : Path, For);
  if (!Merged)
    return Merged.takeError();
  if (!IsMerged)
    if (Error Failure = writeLike(Status, Original, readFile(Path)))
      return Failure;
  if (Error Failure = writeLike(Status, Path, std::move(*Merged)))
    return Failure;
  outs() << Path << ": merged with " << For.Name << "; the original is "
         << sys::path::filename(Original) << '\n';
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
