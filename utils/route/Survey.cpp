//===- Survey.cpp - A program with the files that it may include ----------===//

#include "route/Survey.h"

#include "route/Options.h"
#include "toolchain/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = sys::fs;

namespace hb {

Survey::Survey(const Unit &Input) {
  const BuildOptions Options = parseCompilerOptions(Input.Options);
  for (StringRef Flag : Options.Clang)
    if (Flag.consume_front("-D"))
      Used.add(Flag);
  Used.add(Input.Text);
  for (const Header &Embedded : Input.Headers)
    Used.add(Embedded.Text);

  std::set<std::string> Directories(Options.IncludeDirectories.begin(),
                                    Options.IncludeDirectories.end());
  Directories.insert(".");
  std::set<std::string> Tried;
  // Names with ".." reach one file by ever longer paths.
  std::set<fs::UniqueID> Seen;
  auto Visit = [&](const std::string &Path) {
    fs::file_status Status;
    if (!Tried.insert(Path).second || fs::status(Path, Status) ||
        !fs::is_regular_file(Status) || Status.getSize() > SourceLimit)
      return;
    Expected<std::string> Text = readFile(Path);
    if (errorToBool(Text.takeError()))
      return;
    if (Seen.insert(Status.getUniqueID()).second) {
      Used.add(*Text);
      Directories.insert(sys::path::parent_path(Path).str());
    }
    Files.push_back({Path, std::move(*Text)});
  };
  // The sets grow on the way, which leaves their iterators valid.
  for (size_t Before = SIZE_MAX;
       std::exchange(Before, Seen.size()) != Seen.size();)
    for (const std::string &Directory : Directories)
      for (const std::string &Name : Used.Includes)
        Visit(sys::path::is_absolute(Name) ? Name : Directory + "/" + Name);
}

bool Survey::isVolatile() const {
  constexpr StringLiteral Macros[] = {"__has_include", "__has_include_next",
                                      "__DATE__", "__TIME__", "__TIMESTAMP__"};
  return Used.HasComputedInclude ||
         any_of(Macros, [&](StringRef Name) { return Used.contain(Name); });
}

} // namespace hb
