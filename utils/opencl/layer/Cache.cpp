//===- Cache.cpp - Compiled programs, kept between runs -------------------===//

#include "opencl/layer/Cache.h"

#include "opencl/layer/Settings.h"
#include "support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <fcntl.h>
#include <map>
#include <unistd.h>

using namespace llvm;
namespace fs = sys::fs;

namespace hb::layer {

constexpr StringLiteral EntrySuffix = ".hbcache";

std::string Cache::pathOf(const std::string &Key) const {
  return (Directory + "/" + Key + EntrySuffix).str();
}

/// Empty unless \p Path is a file that only this user can have written.
static std::string readOwnFile(const std::string &Path) {
  // To open a pipe would otherwise wait for its writer.
  const int Descriptor =
      open(Path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (Descriptor < 0)
    return "";
  fs::file_status Status;
  SmallString<0> Bytes;
  if (fs::status(Descriptor, Status) || !fs::is_regular_file(Status) ||
      !isPrivate(Status) || Status.getLinkCount() != 1 ||
      errorToBool(fs::readNativeFileToEOF(Descriptor, Bytes)))
    Bytes.clear();
  close(Descriptor);
  return Bytes.str().str();
}

std::string Cache::read(const std::string &Key) const {
  return Directory.empty() ? "" : readOwnFile(pathOf(Key));
}

void Cache::write(const std::string &Key, const std::string &Bytes) const {
  // If this fails, so does the write.
  std::ignore =
      fs::create_directories(Directory, /*IgnoreExisting=*/true, fs::owner_all);
  if (Error Failure =
          replaceFile(pathOf(Key), Bytes, fs::owner_read | fs::owner_write))
    report("cannot write to the cache: " + toString(std::move(Failure)));
  else
    trim();
}

void Cache::trim() const {
  struct File {
    std::string Path;
    uint64_t Size;
  };
  std::multimap<sys::TimePoint<>, File, std::greater<>> NewestFirst;
  std::error_code Code;
  for (fs::directory_iterator Entry(Directory, Code, /*follow_symlinks=*/false),
       End;
       !Code && Entry != End; Entry.increment(Code))
    // This takes in partial files too, but nothing that is not ours.
    if (sys::path::filename(Entry->path()).contains(EntrySuffix))
      if (ErrorOr<fs::basic_file_status> Status = Entry->status();
          Status && Status->getUser() == geteuid())
        NewestFirst.emplace(Status->getLastModificationTime(),
                            File{Entry->path(), Status->getSize()});

  uint64_t Total = 0;
  for (const File &Entry : make_second_range(NewestFirst)) {
    Total += Entry.Size;
    if (Total > Capacity)
      std::ignore = fs::remove(Entry.Path);
  }
}

} // namespace hb::layer
