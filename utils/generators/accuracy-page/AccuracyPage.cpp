//===- AccuracyPage.cpp - The tables of docs/accuracy.md ------------------===//
//
//   hb-accuracy-page docs/accuracy.md REPORT.json...
//
// Rewrites what follows the marker in the page. The reports come from
// `half-builtins verify --json` and `hb-test-exec --report`.
//
//===----------------------------------------------------------------------===//

#include "support/Error.h"
#include "support/Files.h"
#include "support/Target.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"

#include <map>
#include <set>

using namespace llvm;
using namespace hb;

namespace {

constexpr StringLiteral Marker =
    "<!-- hb-accuracy-page writes the rest of this file. -->\n";

struct Row {
  std::string Name;
  std::string Family;
  uint64_t Inputs = 0;
  bool IsComplete = false;
  bool IsApproximate = false;
  uint64_t Results = 0;
  uint64_t Wrong = 0;
  double WorstUlps = INFINITY;
};

struct Run {
  std::string Target;
  std::string Hardware;
  int Release = 0;
  std::vector<Row> Rows;
};

bool fromJSON(const json::Value &From, Row &To, json::Path At) {
  json::ObjectMapper Fields(From, At);
  return Fields && Fields.map("name", To.Name) &&
         Fields.map("family", To.Family) && Fields.map("inputs", To.Inputs) &&
         Fields.map("every_input", To.IsComplete) &&
         Fields.map("approximate", To.IsApproximate) &&
         Fields.map("results", To.Results) && Fields.map("wrong", To.Wrong) &&
         (To.Wrong != 0 || Fields.map("worst_ulp", To.WorstUlps));
}

bool fromJSON(const json::Value &From, Run &To, json::Path At) {
  json::ObjectMapper Fields(From, At);
  return Fields && Fields.map("target", To.Target) &&
         Fields.map("hardware", To.Hardware) &&
         Fields.map("llvm", To.Release) && Fields.map("functions", To.Rows);
}

std::string withCommas(uint64_t Number) {
  std::string Text = std::to_string(Number);
  for (size_t At = Text.size(); At > 3; At -= 3)
    Text.insert(At - 3, ",");
  return Text;
}

/// A target on some hardware, over all runs.
struct Place {
  std::set<std::string> Releases;
  uint64_t Results = 0;
  uint64_t Wrong = 0;
};

/// A function, over all runs.
struct Summary {
  std::string Family;
  /// For each target, the most inputs tried, and whether that is all of them.
  std::map<std::string, std::pair<uint64_t, bool>> Tried;
  uint64_t Wrong = 0;
  /// Zero unless the function is approximate.
  double WorstUlps = 0;

  std::string cells() const {
    std::map<std::pair<uint64_t, bool>, std::vector<std::string>,
             std::greater<>>
        Targets;
    for (const auto &[Name, Extent] : Tried)
      Targets[Extent].push_back("`" + Name + "`");
    SmallVector<std::string> Parts;
    for (const auto &[Extent, Names] : Targets) {
      const bool IsLast = Parts.size() + 1 == Targets.size();
      Parts.push_back((Extent.second ? "all " : "") + withCommas(Extent.first) +
                      (!IsLast         ? " on " + join(Names, ", ")
                       : Parts.empty() ? ""
                                       : " on the others"));
    }
    std::string Text = join(Parts, "; ") + " | " + withCommas(Wrong);
    if (WorstUlps != 0)
      Text += formatv(" (worst {0:f2} ULP)", WorstUlps);
    return Text;
  }
};

class Page {
public:
  explicit Page(const std::vector<Run> &Runs) {
    for (const Run &R : Runs)
      Places[{R.Target, R.Hardware}].Releases.insert(std::to_string(R.Release));
    for (const Run &R : Runs)
      for (const Row &Entry : R.Rows)
        add(R, Entry);
  }

  std::string text() const { return placeTable() + functionTables(); }

private:
  void add(const Run &R, const Row &Entry) {
    Place &Where = Places[{R.Target, R.Hardware}];
    Where.Results += Entry.Results;
    Where.Wrong += Entry.Wrong;
    Summary &Total = Functions[Entry.Name];
    if (Total.Family.empty())
      Total.Family = Entry.Family;
    Total.Wrong += Entry.Wrong;
    auto &Extent = Total.Tried[R.Target];
    Extent = std::max(Extent, {Entry.Inputs, Entry.IsComplete});
    if (Entry.IsApproximate)
      Total.WorstUlps = std::max(Total.WorstUlps, Entry.WorstUlps);
  }

  std::string placeTable() const {
    std::string Text = "\n## Where the library ran\n\n"
                       "| Target | Run on | LLVM | Results checked | Wrong |\n"
                       "|---|---|---|--:|--:|\n";
    std::set<std::string> Executed;
    for (const auto &[Key, Where] : Places) {
      Text += formatv("| `{0}` | {1} | {2} | {3} | {4} |\n", Key.first,
                      Key.second, join(Where.Releases, ", "),
                      withCommas(Where.Results), withCommas(Where.Wrong));
      if (!Key.second.starts_with("IR retargeted"))
        Executed.insert(Key.first);
    }
    for (const Target &Known : knownTargets())
      if (!Executed.contains(Known.Name))
        Text += "\nThe machine code of `" + Known.Name +
                "` has only been compiled, never run.\n";
    return Text;
  }

  /// Names that differ only in _sat and the rounding mode share a line, as long
  /// as their findings are the same.
  std::string functionTables() const {
    using Key = std::pair<std::string, std::string>;
    using Lines =
        MapVector<Key, std::vector<std::string>, std::map<Key, unsigned>>;
    MapVector<StringRef, Lines> Families;
    const Regex Suffix("(_sat)?_rt[ezpn]|_sat");
    for (const auto &[Name, Total] : Functions)
      Families[Total.Family][{Suffix.sub("", Name), Total.cells()}].push_back(
          Name);

    std::string Text;
    for (const auto &[Family, Table] : Families) {
      Text += "\n## `" + Family.str() +
              "`\n\n| Function | Inputs tried | Wrong |\n|---|---|--:|\n";
      for (const auto &[Line, Names] : Table)
        Text += "| `" + std::ranges::min(Names, {}, &std::string::size) + "`" +
                (Names.size() > 1 ? " and " + withCommas(Names.size() - 1) +
                                        " suffixed forms"
                                  : "") +
                " | " + Line.second + " |\n";
    }
    return Text;
  }

  std::map<std::pair<std::string, std::string>, Place> Places;
  MapVector<std::string, Summary, std::map<std::string, unsigned>> Functions;
};

} // namespace

int main(int Argc, char **Argv) {
  const ExitOnError Check("hb-accuracy-page: ");
  if (Argc < 3)
    Check(makeError("usage: hb-accuracy-page PAGE.md REPORT.json..."));
  const std::string Old = Check(readFile(Argv[1]));
  const size_t Start = Old.find(Marker.rtrim());
  if (Start == std::string::npos)
    Check(makeError(Twine(Argv[1]) + " lacks the line " + Marker.rtrim()));

  std::vector<Run> Runs;
  for (int I = 2; I < Argc; ++I)
    append_range(Runs, Check(json::parse<std::vector<Run>>(
                           Check(readFile(Argv[I])), Argv[I])));
  Check(writeFile(Argv[1],
                  Old.substr(0, Start) + Marker.str() + Page(Runs).text()));
}
