//===- DependencyScan.cpp - A program with the files that it may include --===//

#include "opencl/source/DependencyScan.h"

#include "opencl/source/Unit.h"
#include "support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace llvm;
namespace fs = sys::fs;

namespace hb {

constexpr StringLiteral MacrosThatLookOutside[] = {
    "__has_embed", "__has_include", "__has_include_next",
    "__DATE__",    "__TIME__",      "__TIMESTAMP__"};

DependencyScan::DependencyScan(const Unit &Input) {
  const BuildOptions &Own = Input.Options;
  const BuildOptions Extra = extraOptions();
  Arguments Directories = Own.IncludeDirectories;
  append_range(Directories, Extra.IncludeDirectories);
  Directories.emplace_back(".");

  std::vector<std::string> Pending;
  StringSet<> Searched;
  auto Read = [&](StringRef Text, StringRef Folder) {
    for (const std::string &Name : Used.add(Text)) {
      if (sys::path::is_absolute(Name)) {
        Pending.push_back(Name);
        continue;
      }
      Pending.push_back((Folder + "/" + Name).str());
      if (Searched.insert(Name).second)
        for (const std::string &Directory : Directories)
          Pending.push_back(Directory + "/" + Name);
    }
  };
  for (StringRef Flag : concat<const std::string>(Own.Clang, Extra.Clang))
    if (Flag.consume_front("-D"))
      Used.add(Flag);
  Read(Input.Text, ".");
  for (const Header &Embedded : Input.Headers)
    Read(Embedded.Text, ".");

  // Names with ".." reach one file by ever longer paths, and a link gives it
  // other neighbours.
  std::set<std::pair<fs::UniqueID, fs::UniqueID>> Seen;
  while (!Pending.empty()) {
    const std::string Path = std::move(Pending.back());
    Pending.pop_back();
    const StringRef Folder = sys::path::parent_path(Path);
    fs::file_status Status;
    fs::UniqueID FolderID;
    if (fs::status(Path, Status) || !fs::is_regular_file(Status) ||
        Status.getSize() > SourceLimit || fs::getUniqueID(Folder, FolderID) ||
        !Seen.emplace(Status.getUniqueID(), FolderID).second)
      continue;
    if (Expected<std::string> Text = readFile(Path))
      Read(*Text, Folder);
    else
      consumeError(Text.takeError());
  }

  // An option that we do not know may name a file.
  IsSelfContained =
      !Used.MayInclude && Own.Invalid.empty() && Extra.Invalid.empty() &&
      none_of(MacrosThatLookOutside,
              [&](StringRef Name) { return Used.maySpell(Name); });
}

} // namespace hb
