//===- Results.h - What a run measured ------------------------------------===//
//
// Tables travel as JSON, so that those of several machines make one report.
// report.py turns them into Markdown and charts.
//
//===----------------------------------------------------------------------===//

#ifndef HB_BENCH_RESULTS_H
#define HB_BENCH_RESULTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <map>
#include <string>
#include <vector>

namespace hb::bench {

/// The contestant that the others are compared with.
constexpr const char *Ours = "half-builtins";
/// The pseudo-peer of streaming tables: a copy of as many bytes.
constexpr const char *DeviceCopy = "device copy";

struct Score {
  /// In the unit of its table.
  double Value = 0;
  /// How many results were misrounded; -1 if they were not checked.
  int64_t Wrong = -1;
  /// Vector registers, in tables of instruction counts.
  int64_t Registers = 0;
};

struct Row {
  std::string Function;
  std::string Family;
  /// By contestant. One that lacks the function has no entry.
  std::map<std::string, Score> Scores = {};
};

struct Contestant {
  std::string Name;
  /// Its release and compiler, or the reason why it was skipped.
  std::string Note;
  bool Skipped = false;
};

/// One comparison, made in one run on one machine.
struct Table {
  std::string Suite;
  std::string Target;
  /// How the builtins are called, as in "half16" or "streaming".
  std::string Form;
  std::string Hardware = {};
  /// If not empty, why nothing was measured.
  std::string Skipped = {};
  /// The score of a kernel that computes nothing; 0 if there is none.
  double Floor = 0;
  std::vector<Contestant> Contestants = {};
  std::vector<Row> Rows = {};

  /// Keeps the best score of those offered for a contestant.
  void record(llvm::StringRef Function, llvm::StringRef Family,
              const std::string &Name, Score Offered);
};

std::string toJSON(llvm::ArrayRef<Table> Tables);
llvm::Expected<std::vector<Table>> readTables(llvm::StringRef Path);

} // namespace hb::bench

#endif // HB_BENCH_RESULTS_H
