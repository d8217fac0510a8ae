//===- LinkTime.cpp - What the library adds to a compile ------------------===//

#include "bench/Suites.h"
#include "bench/Timing.h"
#include "compiler/Compiler.h"
#include "support/Installation.h"

#include "llvm/ADT/STLExtras.h"

#include <sys/resource.h>

using namespace llvm;

namespace hb::bench {

/// The processor time of all child processes that have ended.
static double childMilliseconds() {
  rusage Usage = {};
  getrusage(RUSAGE_CHILDREN, &Usage);
  return (double(Usage.ru_utime.tv_sec + Usage.ru_stime.tv_sec) * 1e3) +
         (double(Usage.ru_utime.tv_usec + Usage.ru_stime.tv_usec) / 1e3);
}

/// Lowers \p Least to the time that \p Argv takes.
static Error timeCommand(const Arguments &Argv, double &Least) {
  double Start = childMilliseconds();
  Error Failure = runTool(Argv).takeError();
  Least = std::min(Least, childMilliseconds() - Start);
  return Failure;
}

Error measureLinkTime(Contest &C, Session &S) {
  Table &T = C.Results;
  T.Hardware = describeProcessor();
  Expected<std::string> Clang = findTool("clang");
  if (!Clang) {
    T.Skipped = toString(Clang.takeError());
    return Error::success();
  }

  for (const Target &For : knownTargets()) {
    Expected<Arguments> Link = Compiler{.For = For}.linkFlags();
    if (!Link) {
      T.Contestants.push_back({For.Name, toString(Link.takeError()), true});
      continue;
    }
    Arguments Alone = {*Clang,       "-O2", "-c",
                       "-emit-llvm", "-o-", C.Modules.front().Path};
    append_range(Alone, For.openCLFlags());
    Arguments Linked = Alone;
    append_range(Linked, *Link);

    double Without = HUGE_VAL;
    double With = HUGE_VAL;
    for (unsigned I = 0; I != S.repetitions(); ++I)
      if (Error E = joinErrors(timeCommand(Alone, Without),
                               timeCommand(Linked, With)))
        return E;
    T.record(For.Name, "", Ours, {With - Without});
  }
  return Error::success();
}

} // namespace hb::bench
