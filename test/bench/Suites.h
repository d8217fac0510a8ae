//===- Suites.h - The ways to fill a table --------------------------------===//
//
// Each function measures one contest. If this machine cannot run it, that is no
// error: the table is marked as skipped, with the reason.
//
//===----------------------------------------------------------------------===//

#ifndef HB_BENCH_SUITES_H
#define HB_BENCH_SUITES_H

#include "bench/Manifest.h"

namespace hb::bench {

/// 8 KiB of halves, so that the arguments and results of most functions fit in
/// a processor's first-level cache together.
constexpr size_t CachedValues = 4096;

/// The arrays that every kernel takes, in order.
enum : uint8_t { Out, Stored, FirstArgument, ArrayCount = FirstArgument + 3 };

/// What the contests of one run share.
class Session {
public:
  Session(std::vector<Case> Cases, std::vector<std::string> Kernels,
          unsigned Repetitions, bool CheckResults)
      : Cases(std::move(Cases)), Kernels(std::move(Kernels)),
        Repetitions(Repetitions), CheckResults(CheckResults) {
    this->Cases.insert(this->Cases.begin(), baselineCase());
  }

  /// The baseline comes first.
  const std::vector<Case> &cases() const { return Cases; }
  /// The names of the whole kernels to time.
  const std::vector<std::string> &kernels() const { return Kernels; }
  unsigned repetitions() const { return Repetitions; }
  bool checksResults() const { return CheckResults; }

  /// Null if results are not to be checked.
  const AccuracyCheck *accuracyCheck(const Case &C) {
    if (!CheckResults || !C.hasOneRightResult())
      return nullptr;
    return &Checks.try_emplace(C.Id, C).first->second;
  }

private:
  std::vector<Case> Cases;
  std::vector<std::string> Kernels;
  unsigned Repetitions;
  bool CheckResults;
  std::map<std::string, AccuracyCheck> Checks;
};

/// One module's kernel for one case.
struct Timed {
  const Case *Function;
  const Module *From;
  int64_t Wrong;

  void record(Table &T, double ValuesPerSecond) const {
    double Rate = ValuesPerSecond / 1e9;
    if (Function->isBaseline())
      T.Floor = std::max(T.Floor, Rate);
    else
      T.record(Function->Title, Function->Family, From->Contestant,
               {Rate, Wrong});
  }
};

/// A kernel in a shared object.
using Loop = void (*)(void *Out, void *Stored, const void *X, const void *Y,
                      const void *Z, size_t Count);

/// These time a contest whose modules are shared objects, in cache and from
/// memory.
llvm::Error timeLoops(Contest &C, Session &S);
llvm::Error timeStreams(Contest &C, Session &S);

/// The names of all whole kernels.
std::vector<std::string> wholeKernels();
/// measurePrograms needs this before the process first calls OpenCL.
llvm::Error loadLayer();

llvm::Error measureCpu(Contest &C, Session &S);
llvm::Error measureArrays(Contest &C, Session &S);
llvm::Error measureOpenCL(Contest &C, Session &S);
llvm::Error measurePrograms(Contest &C, Session &S);
llvm::Error measureNvidia(Contest &C, Session &S);
llvm::Error countAmdgcn(Contest &C, Session &S);
llvm::Error measureLinkTime(Contest &C, Session &S);

} // namespace hb::bench

#endif // HB_BENCH_SUITES_H
