//===- Report.cpp - Results as Markdown -----------------------------------===//

#include "bench/Report.h"

#include "bench/Comparisons.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hb::bench {

using Line = std::vector<std::string>;

/// The first line is the heading.
static void printGrid(raw_ostream &OS, std::vector<Line> Lines) {
  Line Rule(Lines.front().size());
  for (const Line &L : Lines)
    for (auto [Dashes, Cell] : zip(Rule, L))
      Dashes.resize(std::max(Dashes.size(), Cell.size()), '-');
  Lines.insert(Lines.begin() + 1, Rule);
  for (const Line &L : Lines) {
    for (auto [Dashes, Cell] : zip(Rule, L))
      OS << "| " << left_justify(Cell, Dashes.size()) << ' ';
    OS << "|\n";
  }
  OS << '\n';
}

static std::string formatRatio(double Ratio) {
  return formatv("{0:f2}x", Ratio);
}

static std::string formatValue(const Table &T, double Value) {
  if (Value >= 100 || T.Suite == "amdgcn")
    return formatv("{0:f0}", Value);
  return formatv("{0:f2}", Value);
}

static std::string formatScore(const Table &T, const Row &R,
                               const std::string &Name) {
  auto Found = R.Scores.find(Name);
  if (Found == R.Scores.end())
    return "";
  const Score &S = Found->second;
  if (S.Registers != 0)
    return formatValue(T, S.Value) + " / " + itostr(S.Registers);
  double Ratio = Name == Ours ? 0 : T.ratio(R, Name);
  std::string Text = Ratio == 0 ? formatValue(T, S.Value) : formatRatio(Ratio);
  return S.Wrong < 0 ? Text : Text + " (" + itostr(S.Wrong) + ")";
}

static Line formatMeans(const Table &T, ArrayRef<std::string> Names,
                        const std::string &Family) {
  Line L = {"**Geometric mean: " + StringRef(Family).lower() + "**"};
  for (const std::string &Name : Names) {
    std::vector<double> Ratios;
    for (const Row &R : T.Rows)
      if (double Ratio = T.ratio(R, Name); Ratio != 0 && R.Family == Family)
        Ratios.push_back(Ratio);
    L.push_back(Name == Ours || Ratios.empty()
                    ? ""
                    : formatRatio(geometricMean(Ratios)));
  }
  return L;
}

static StringRef legend(const Table &T) {
  if (T.Suite == "amdgcn")
    return "Static counts, not timings: instructions / vector registers of a "
           "whole kernel, less our rare paths. Means are of a peer's "
           "instructions over ours.";
  if (T.Suite == "link")
    return "Milliseconds that linking the library adds to a small kernel's "
           "compile.";
  if (T.Suite == "programs")
    return "Ours in 10^9 values or terms of a sum a second; for a peer, our "
           "speed over its speed.";
  return "Ours in 10^9 values a second; for a peer, our speed over its speed. "
         "In parentheses, misrounded results of 65,536.";
}

void printTable(raw_ostream &OS, const Table &T) {
  OS << formatv("### {0}, {1}\n\n", T.Target, T.Form);
  if (!T.Skipped.empty()) {
    OS << "Skipped: " << T.Skipped << ".\n\n";
    return;
  }

  OS << legend(T) << "\n\n- Hardware: " << T.Hardware << '\n';
  std::vector<std::string> Names;
  for (const Contestant &C : T.Contestants) {
    OS << "- " << C.Name << (C.Skipped ? ": skipped, " : ": ") << C.Note
       << '\n';
    if (!C.Skipped)
      Names.push_back(C.Name);
  }
  if (T.Floor != 0)
    OS << "- Floor, a kernel that computes nothing: " << formatValue(T, T.Floor)
       << '\n';
  OS << '\n';

  std::vector<Line> Lines = {{T.Suite == "link" ? "Target" : "Function"}};
  append_range(Lines.front(), Names);
  for (auto R = T.Rows.begin(); R != T.Rows.end(); ++R) {
    Line &L = Lines.emplace_back(Line{R->Function});
    for (const std::string &Name : Names)
      L.push_back(formatScore(T, *R, Name));
    bool EndsFamily = R + 1 == T.Rows.end() || R[1].Family != R->Family;
    if (EndsFamily && Names.size() > 1)
      Lines.push_back(formatMeans(T, Names, R->Family));
  }
  printGrid(OS, std::move(Lines));
}

void printSummary(raw_ostream &OS, ArrayRef<Table> Tables) {
  constexpr double Noise = 0.03;
  std::vector<Line> Lines = {{"Where", "Against", "Functions", "Geometric mean",
                              "Slower than the peer"}};
  for (const Standing &S : standings(Tables)) {
    std::vector<std::string> Slower;
    for (const auto &[Ratio, Function] : S.Ratios)
      if (Ratio < 1 - Noise)
        Slower.push_back(formatv("{0} {1:f2}", Function, Ratio));
    Lines.push_back({S.Where->Target + ", " + S.Where->Form,
                     S.Against->Description, utostr(S.Ratios.size()),
                     formatRatio(S.Mean), join(Slower, ", ")});
  }
  if (Lines.size() > 1)
    printGrid(OS, std::move(Lines));
}

} // namespace hb::bench
