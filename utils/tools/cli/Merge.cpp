//===- Merge.cpp - half-builtins merge ------------------------------------===//

#include "support/Error.h"
#include "support/Files.h"
#include "support/Installation.h"
#include "tools/cli/Command.h"
#include "tools/cli/Libclc.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>
#include <unistd.h>

using namespace llvm;
using namespace hb;

static Expected<int> run(const Arguments &);
static Command Merge(
    "merge", "Merge the library into an installed libclc", run,
    R"(Changes libclc's files for nvptx64, amdgcn and spirv64 in place, and keeps each
original beside it as <file>.orig, or .orig.1 and so on if that is taken. Our
definitions replace libclc's of the same name. Any other file of libclc is named,
with the reason why it is left alone.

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
static cl::opt<bool> ForLlvmpipe(
    "llvmpipe",
    cl::desc(
        "Make Mesa's file fast on llvmpipe; other devices then need doubles"),
    Merge.option());

/// The files that may be libclc's, without links.
static Expected<std::set<std::string>> findCandidates(const std::string &Root) {
  std::set<std::string> Found;
  auto Add = [&](const std::string &Path) {
    if (SmallString<128> File;
        !sys::fs::real_path(Path, File) && sys::fs::is_regular_file(File))
      Found.insert(File.str().str());
  };
  std::error_code Code;
  if (sys::fs::is_regular_file(Root))
    Add(Root);
  else
    for (sys::fs::recursive_directory_iterator Entry(Root, Code), End;
         !Code && Entry != End; Entry.increment(Code))
      if (isNamedLikeLibclc(Entry->path()))
        Add(Entry->path());
  if (Code)
    return createFileError(Root, Code);
  return Found;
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
                       const std::string &Path, StringRef Bytes) {
  if (Error Failure = replaceFile(Path, Bytes, Model.permissions()))
    return Failure;
  std::ignore = lchown(Path.c_str(), Model.getUser(), Model.getGroup());
  return Error::success();
}

/// The path of the backup that \p Path was merged from.
static Expected<std::string> findOriginal(const std::string &Path) {
  Expected<int> Last = lastBackup(Path);
  if (!Last)
    return Last.takeError();
  const std::string Original = backupName(Path, *Last);
  Expected<std::string> Bytes = readFile(Original);
  if (errorToBool(Bytes.takeError()) || isMergedLibclc(*Bytes) ||
      !isLibclc(*Bytes))
    return makeError("'" + Path + "' is merged, but '" + Original +
                     "' is not its original; install libclc again");
  return Original;
}

static Error restore(const std::string &Path) {
  Expected<std::string> Original = findOriginal(Path);
  if (!Original)
    return Original.takeError();
  if (std::error_code Code = sys::fs::rename(*Original, Path))
    return createFileError(*Original, Code);
  outs() << Path << ": restored\n";
  return Error::success();
}

static Error merge(const std::string &Path, std::string Bytes,
                   const Target &For) {
  sys::fs::file_status Status;
  if (std::error_code Code = sys::fs::status(Path, Status))
    return createFileError(Path, Code);
  // If an upgrade has replaced the file, the original beside it is out of date.
  const bool IsMerged = isMergedLibclc(Bytes);
  std::string Original;
  if (IsMerged) {
    if (Error Failure = findOriginal(Path).moveInto(Original))
      return Failure;
    if (Error Failure = readFile(Original).moveInto(Bytes))
      return Failure;
  } else if (Expected<int> Last = lastBackup(Path)) {
    Original = backupName(Path, *Last + 1);
  } else {
    return Last.takeError();
  }

  Expected<std::string> Merged = mergeIntoLibclc(Bytes, ForLlvmpipe, For);
  if (!Merged)
    return createFileError(Path, Merged.takeError());
  if (!IsMerged)
    if (Error Failure = writeLike(Status, Original, Bytes))
      return Failure;
  if (Error Failure = writeLike(Status, Path, *Merged))
    return Failure;
  outs() << Path << ": merged with " << For.Name << "; the original is "
         << sys::path::filename(Original) << '\n';
  return Error::success();
}

/// False if the file is none that we have a library for.
static Expected<bool> update(const std::string &Path) {
  Expected<std::string> Bytes = readFile(Path);
  if (!Bytes)
    return Bytes.takeError();
  if (Undo && isLibclc(*Bytes) && isMergedLibclc(*Bytes)) {
    if (Error Failure = restore(Path))
      return Failure;
    return true;
  }
  Expected<const Target *> For = targetForLibclc(*Bytes);
  if (!For) {
    outs() << Path << ": left alone: " << toString(For.takeError()) << '\n';
    return false;
  }
  if (Undo)
    outs() << Path << ": not merged\n";
  else if (Error Failure = merge(Path, std::move(*Bytes), **For))
    return Failure;
  return true;
}

static Expected<int> run(const Arguments &) {
  const std::string Root = Place.empty() ? libclcDirectory() : Place;
  Expected<std::set<std::string>> Files = findCandidates(Root);
  if (!Files)
    return Files.takeError();
  // One file's failure does not keep the others from their turn.
  Error Failures = Error::success();
  bool IsAnyOurs = false;
  for (const std::string &Path : *Files) {
    Expected<bool> IsOurs = update(Path);
    IsAnyOurs |= !IsOurs || *IsOurs;
    Failures = joinErrors(std::move(Failures), IsOurs.takeError());
  }
  if (Failures)
    return Failures;
  if (!IsAnyOurs)
    return makeError("'" + Root +
                     "' holds no libclc that this build can merge");
  return EXIT_SUCCESS;
}
