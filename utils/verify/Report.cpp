//===- Report.cpp - The findings of a sweep, as a table or JSON -----------===//

#include "verify/Report.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/JSON.h"

#include <cinttypes>

using namespace llvm;

namespace hb {

Tally &Report::row(const std::string &Family, const std::string &Function) {
  for (Row &Existing : Rows)
    if (Existing.Function == Function)
      return Existing.Score;
  return Rows.emplace_back(Row{Family, Function}).Score;
}

Tally Report::total() const {
  Tally Sum;
  for (const Row &Entry : Rows)
    Sum.merge(Entry.Score);
  return Sum;
}

std::string Report::title() const {
  return Target + (Flags.empty() ? "" : " with " + Flags) + " (" + Hardware +
         ")";
}

void printTable(raw_ostream &OS, const Report &Findings) {
  OS << Findings.title() << "\n"
     << "function                           inputs        wrong   worst ULP\n";
  for (const auto &[Family, Function, Score] : Findings.Rows) {
    OS << format("%-26s %14" PRIu64 " %12" PRIu64, Function.c_str(),
                 Score.Inputs, Score.Wrong);
    if (Score.Wrong == 0 && Score.WorstUlps <= 0.5)
      OS << "      <= 0.5";
    else
      OS << format(" %11.2f", Score.WorstUlps);
    OS << (Score.Breaches ? "  BREACH\n" : "\n");
    for (const std::string &Example : Score.Examples)
      OS << "    " << Example << "\n";
  }
  const Tally Sum = Findings.total();
  OS << Sum.Results << " results, " << Sum.Wrong << " wrong, " << Sum.Breaches
     << " in breach\n";
}

static json::Value toJSON(const Report::Row &Entry) {
  const Tally &Score = Entry.Score;
  // JSON has no infinity.
  json::Value Worst = nullptr;
  if (std::isfinite(Score.WorstUlps))
    Worst = Score.Wrong ? Score.WorstUlps : std::max(Score.WorstUlps, 0.5);
  return json::Object{{"name", Entry.Function},
                      {"family", Entry.Family},
                      {"inputs", Score.Inputs},
                      {"every_input", Score.IsComplete},
                      {"approximate", Score.IsApproximate},
                      {"results", Score.Results},
                      {"wrong", Score.Wrong},
                      {"breaches", Score.Breaches},
                      {"worst_ulp", std::move(Worst)},
                      {"examples", Score.Examples}};
}

void printJSON(raw_ostream &OS, const std::vector<Report> &Reports) {
  json::Array Runs;
  for (const Report &Findings : Reports) {
    json::Array Functions;
    for (const Report::Row &Entry : Findings.Rows)
      Functions.push_back(toJSON(Entry));
    Runs.push_back(json::Object{{"target", Findings.Target},
                                {"hardware", json::fixUTF8(Findings.Hardware)},
                                {"flags", Findings.Flags},
                                {"llvm", LLVM_VERSION_MAJOR},
                                {"breaches", Findings.total().Breaches},
                                {"functions", std::move(Functions)}});
  }
  json::OStream(OS, 2).value(std::move(Runs));
  OS << "\n";
}

} // namespace hb
