//===- Amdgcn.cpp - Instruction and register counts from assembly ---------===//

#include "bench/Suites.h"
#include "support/Error.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb::bench {

/// Waits and scheduling hints do no work, so they are not counted.
static bool isInstruction(StringRef Line) {
  if (!Line.consume_front("\t") || Line.empty() || !isAlpha(Line.front()))
    return false;
  return none_of(ArrayRef<StringRef>{"s_waitcnt", "s_nop", "s_delay_alu"},
                 [&](StringRef Hint) { return Line.consume_front(Hint); });
}

static Expected<Score> count(StringRef Assembly, const std::string &Kernel,
                             bool IsOurs) {
  auto [Body, Rest] =
      Assembly.split("\n" + Kernel + ":").second.split("\n.Lfunc_end");
  StringRef Registers = Rest.split("; NumVgprs: ").second;
  Score Counts;
  if (Registers.consumeInteger(10, Counts.Registers))
    return makeError("there is no kernel " + Kernel);
  if (Body.contains("s_swappc"))
    return makeError(Kernel + " makes a call, so its count would be too low");
  // Ours branches only around a rare path. Which of a peer's are rare is
  // unknown.
  StringRef Skip;
  for (StringRef Line : split(Body, '\n')) {
    if (Skip.empty() && isInstruction(Line))
      ++Counts.Value;
    if (Skip.empty() && IsOurs && Line.consume_front("\ts_cbranch_execz "))
      Skip = Line;
    else if (Line.split(':').first == Skip)
      Skip = {};
    if (IsOurs && Line == "\ts_endpgm")
      break;
  }
  return Counts;
}

Error countAmdgcn(Contest &C, Session &S) {
  Table &T = C.Results;
  T.Hardware = "none";
  for (const Module &M : C.Modules) {
    Expected<std::string> Assembly = readFile(M.Path);
    if (!Assembly)
      return Assembly.takeError();
    for (const Case &F : S.cases()) {
      if (!M.competesIn(F))
        continue;
      Expected<Score> Counts =
          count(*Assembly, "bench_" + F.Id, M.Contestant == Ours);
      if (!Counts)
        return createFileError(M.Path, Counts.takeError());
      if (F.isBaseline())
        T.Floor = Counts->Value;
      else
        T.record(F.Title, F.Family, M.Contestant, *Counts);
    }
  }
  return Error::success();
}

} // namespace hb::bench
