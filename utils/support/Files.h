//===- Files.h - Whole files and temporary directories --------------------===//

#ifndef HB_SUPPORT_FILES_H
#define HB_SUPPORT_FILES_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"

#include <string>

namespace hb {

llvm::Expected<std::string> readFile(llvm::StringRef Path);

/// Replaces the file in one step, so that readers see all of it or none.
/// Links, devices and pipes, such as /dev/stdout, are written through.
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Contents);

/// The same, but it replaces a link too, and the file gets exactly \p Mode.
llvm::Error replaceFile(llvm::StringRef Path, llvm::StringRef Contents,
                        llvm::sys::fs::perms Mode);

/// Whether the file is this user's, and no other can write to it.
bool isPrivate(const llvm::sys::fs::file_status &File);

/// A private directory that is removed, with its contents, on destruction.
class TempDir {
public:
  static llvm::Expected<TempDir> create();

  TempDir(TempDir &&Other) noexcept;
  TempDir &operator=(TempDir &&) = delete;
  ~TempDir();

  const std::string &path() const { return Path; }
  std::string path(llvm::StringRef Name) const;

  /// Writes the file \p Name, creating its directories, and returns its path.
  llvm::Expected<std::string> write(llvm::StringRef Name,
                                    llvm::StringRef Contents) const;

private:
  explicit TempDir(std::string Path) : Path(std::move(Path)) {}

  std::string Path;
};

} // namespace hb

#endif // HB_SUPPORT_FILES_H
