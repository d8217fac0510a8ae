//===- List.cpp - half-builtins list --------------------------------------===//

#include "support/Installation.h"
#include "tools/cli/Command.h"
#include "tools/cli/Exports.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FormatVariadic.h"

#include <set>

using namespace llvm;
using namespace hb;

static Expected<int> run(const Arguments &);
static Command List("list", "Name the targets and the builtins", run,
                    R"(Examples:
  half-builtins list                    targets, and builtins by family
  half-builtins list fract              the overloads of one builtin
  half-builtins list --target nvptx64   every overload, with its symbol
)");
static cl::opt<std::string>
    TargetName("target", cl::value_desc("name"),
               cl::desc("List the overloads in this target's library"),
               List.option());
static cl::opt<std::string> Builtin(cl::Positional, cl::desc("[builtin]"),
                                    List.option());

static Expected<Target> targetToRead() {
  if (!TargetName.empty())
    return findTarget(TargetName);
  const Target *Built = find_if(knownTargets(), isBuilt);
  return Built != knownTargets().end() ? *Built : knownTargets().front();
}

/// Folds the widths and suffixes of conversions, loads and stores together.
static std::string stemOf(StringRef Name) {
  for (StringRef Prefix : {"convert_", "as_", "vload", "vstore", "__hb_"})
    if (Name.take_front(Prefix.size()) == Prefix)
      return (Prefix + "*").str();
  return Name.str();
}

static void printWrapped(StringRef Heading,
                         const std::set<std::string> &Names) {
  constexpr size_t Width = 80;
  outs() << '\n' << Heading << ":\n";
  std::string Line = " ";
  for (const std::string &Name : Names) {
    if (Line.size() + 1 + Name.size() > Width)
      outs() << std::exchange(Line, " ") << '\n';
    Line += " " + Name;
  }
  outs() << Line << '\n';
}

static void printOverview(const std::vector<Export> &Exports) {
  outs() << "Targets:\n";
  for (const Target &T : knownTargets())
    outs() << formatv("  {0,-15}{1}{2}\n", T.Name, T.Triple,
                      isBuilt(T) ? "" : " (not built)");

  std::set<std::string> Others;
  for (const Export &Entry : Exports)
    Others.insert(stemOf(Entry.name()));
  constexpr std::pair<const char *, const char *> Table[] = {
#define HB_BUILTIN(Name, Shape, Family, Low, High) {#Name, #Family},
#define HB_EXTENSION(Name, ...) HB_BUILTIN(hb_##Name, __VA_ARGS__)
#include "half-builtins/builtins.def"
  };
  MapVector<StringRef, std::set<std::string>> Families;
  for (auto [Name, Family] : Table)
    if (Others.erase(Name) != 0)
      Families[Family].insert(Name);
  for (const auto &[Family, Names] : Families)
    printWrapped(Family, Names);
  printWrapped("Other", Others);
}

static Expected<int> run(const Arguments &) {
  Expected<Target> For = targetToRead();
  if (!For)
    return For.takeError();
  Expected<std::vector<Export>> Exports = readExports(*For);
  if (Exports && !Builtin.empty())
    Exports = overloadsOf(Builtin, *Exports);
  if (!Exports)
    return Exports.takeError();

  if (TargetName.empty() && Builtin.empty()) {
    printOverview(*Exports);
    return EXIT_SUCCESS;
  }
  // Symbols differ between targets, so they are shown only for a named one.
  for (const Export &Entry : *Exports)
    outs() << Entry.Signature << (TargetName.empty() ? "" : "\t" + Entry.Symbol)
           << '\n';
  return EXIT_SUCCESS;
}
