//===- Files.cpp - Whole files and temporary directories ------------------===//

#include "support/Files.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <optional>
#include <unistd.h>
#include <utility>

using namespace llvm;
namespace fs = sys::fs;

namespace hb {

Expected<std::string> readFile(StringRef Path) {
  // Unlike a mapping, this raises no SIGBUS if the file is truncated, and needs
  // no size, which a pipe or a file of /proc does not have.
  auto Buffer = MemoryBuffer::getFileAsStream(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  return (*Buffer)->getBuffer().str();
}

static std::error_code writeAndClose(int Descriptor, StringRef Contents) {
  raw_fd_ostream Stream(Descriptor, /*shouldClose=*/true);
  Stream << Contents;
  Stream.close();
  std::error_code Code = Stream.error();
  Stream.clear_error();
  return Code;
}

// llvm::writeToOutput would install signal handlers, which the layer must not
// do to the program that loads it. Without a mode, the umask decides.
static std::error_code writeAndRename(StringRef Path, StringRef Contents,
                                      std::optional<fs::perms> Mode) {
  int Descriptor = -1;
  SmallString<128> Partial;
  if (std::error_code Code = fs::createUniqueFile(
          Path + ".partial-%%%%%%%%", Descriptor, Partial, fs::OF_None,
          Mode.value_or(fs::all_read | fs::all_write)))
    return Code;
  // A file system that refuses this has no modes.
  if (Mode)
    std::ignore = fs::setPermissions(Descriptor, *Mode);
  std::error_code Code = writeAndClose(Descriptor, Contents);
  if (!Code)
    Code = fs::rename(Partial, Path);
  if (Code)
    std::ignore = fs::remove(Partial);
  return Code;
}

static std::error_code writeThrough(StringRef Path, StringRef Contents) {
  int Descriptor = -1;
  if (std::error_code Code = fs::openFileForWrite(Path, Descriptor))
    return Code;
  return writeAndClose(Descriptor, Contents);
}

Error writeFile(StringRef Path, StringRef Contents) {
  fs::file_status Status;
  const bool IsSpecial = !fs::status(Path, Status, /*follow=*/false) &&
                         !fs::is_regular_file(Status);
  if (std::error_code Code = IsSpecial ? writeThrough(Path, Contents)
                                       : writeAndRename(Path, Contents, {}))
    return createFileError(Path, Code);
  return Error::success();
}

Error replaceFile(StringRef Path, StringRef Contents, fs::perms Mode) {
  if (std::error_code Code = writeAndRename(Path, Contents, Mode))
    return createFileError(Path, Code);
  return Error::success();
}

bool isPrivate(const fs::file_status &File) {
  return File.getUser() == geteuid() &&
         (File.permissions() & (fs::group_write | fs::others_write)) == 0;
}

Expected<TempDir> TempDir::create() {
  SmallString<128> Path;
  if (std::error_code Code = fs::createUniqueDirectory("half-builtins", Path)) {
    sys::path::system_temp_directory(/*erasedOnReboot=*/true, Path);
    return createStringError(
        Code, "cannot create a temporary directory in '%s': %s (set TMPDIR)",
        Path.c_str(), Code.message().c_str());
  }
  return TempDir(Path.str().str());
}

TempDir::TempDir(TempDir &&Other) noexcept
    : Path(std::exchange(Other.Path, {})) {}

TempDir::~TempDir() {
  if (!Path.empty())
    std::ignore = fs::remove_directories(Path);
}

std::string TempDir::path(StringRef Name) const {
  return (Path + "/" + Name).str();
}

Expected<std::string> TempDir::write(StringRef Name, StringRef Contents) const {
  std::string File = path(Name);
  if (std::error_code Code =
          fs::create_directories(sys::path::parent_path(File)))
    return createFileError(File, Code);
  if (Error Failure = writeFile(File, Contents))
    return Failure;
  return File;
}

} // namespace hb
