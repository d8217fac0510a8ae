//===- Files.cpp - Whole files and temporary directories ------------------===//

#include "toolchain/Files.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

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
// do to the program that loads it.
static std::error_code replaceFile(StringRef Path, StringRef Contents) {
  int Descriptor = -1;
  fs::file_status Status;
  if (!fs::status(Path, Status, /*follow=*/false) &&
      !fs::is_regular_file(Status)) {
    if (std::error_code Code = fs::openFileForWrite(Path, Descriptor))
      return Code;
    return writeAndClose(Descriptor, Contents);
  }

  SmallString<128> Partial;
  if (std::error_code Code =
          fs::createUniqueFile(Path + ".partial-%%%%%%%%", Descriptor, Partial))
    return Code;
  std::error_code Code = writeAndClose(Descriptor, Contents);
  if (!Code)
    Code = fs::rename(Partial, Path);
  if (Code)
    std::ignore = fs::remove(Partial);
  return Code;
}

Error writeFile(StringRef Path, StringRef Contents) {
  if (std::error_code Code = replaceFile(Path, Contents))
    return createFileError(Path, Code);
  return Error::success();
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
