//===- Dependencies.cpp - The files that a compilation depends on ---------===//

#include "layer/Dependencies.h"

#include "layer/Archive.h"
#include "toolchain/Files.h"

#include "llvm/Support/Path.h"

#include <set>
#include <sys/stat.h>

using namespace llvm;

namespace hb::layer {

static std::optional<struct stat> statusOf(const std::string &Path) {
  struct stat Status = {};
  if (stat(Path.c_str(), &Status) != 0)
    return std::nullopt;
  return Status;
}

/// Unlike the time of modification, this one cannot be set back.
static std::chrono::nanoseconds changeTime(const struct stat &Status) {
  return std::chrono::seconds(Status.st_ctim.tv_sec) +
         std::chrono::nanoseconds(Status.st_ctim.tv_nsec);
}

std::string fileIdentity(const std::string &Path) {
  std::optional<struct stat> Status = statusOf(Path);
  if (!Status)
    return "";
  return encode(Path, Status->st_ino, Status->st_size,
                changeTime(*Status).count());
}

/// Null unless \p Path is a plain file that can be read.
static std::optional<std::string> contentsOf(const std::string &Path) {
  std::optional<struct stat> Status = statusOf(Path);
  if (!Status || !S_ISREG(Status->st_mode))
    return std::nullopt;
  Expected<std::string> Contents = readFile(Path);
  if (errorToBool(Contents.takeError()))
    return std::nullopt;
  return std::move(*Contents);
}

bool Dependency::isUnchanged() const {
  if (Digest.empty())
    return !statusOf(Path);
  std::optional<std::string> Contents = contentsOf(Path);
  return Contents && digest(*Contents) == Digest;
}

bool isVolatile(StringRef Text) {
  return Text.contains("__has_include") || Text.contains("__DATE__") ||
         Text.contains("__TIME__") || Text.contains("__TIMESTAMP__");
}

std::optional<std::vector<Dependency>>
findDependencies(ArrayRef<std::string> Names,
                 std::vector<std::string> Directories,
                 std::chrono::system_clock::time_point Since) {
  std::set<std::string> UniqueNames(Names.begin(), Names.end());
  // Names with ".." reach one directory by ever longer paths.
  std::set<std::pair<dev_t, ino_t>> Searched;
  std::vector<Dependency> Dependencies;
  for (size_t I = 0; I != Directories.size(); ++I) {
    std::string Directory = Directories[I];
    if (std::optional<struct stat> Status = statusOf(Directory);
        Status && !Searched.emplace(Status->st_dev, Status->st_ino).second)
      continue;

    for (const std::string &Name : UniqueNames) {
      Dependency &Entry = Dependencies.emplace_back();
      Entry.Path = sys::path::is_absolute(Name)
                       ? Name
                       : (Directory + "/" + Twine(Name)).str();
      std::optional<struct stat> Status = statusOf(Entry.Path);
      if (!Status)
        continue;
      std::optional<std::string> Contents = contentsOf(Entry.Path);
      if (!Contents || isVolatile(*Contents) ||
          changeTime(*Status) >= Since.time_since_epoch())
        return std::nullopt;
      Entry.Digest = digest(*Contents);
      Directories.push_back(sys::path::parent_path(Entry.Path).str());
    }
  }
  return Dependencies;
}

} // namespace hb::layer
