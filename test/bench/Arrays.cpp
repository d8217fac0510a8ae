//===- Arrays.cpp - The C library, beside NumPy's float16 -----------------===//
//
// NumPy is that of the python3 on PATH, and is timed by Python's own timeit.
//
//===----------------------------------------------------------------------===//

#include "bench/Suites.h"
#include "bench/Timing.h"
#include "support/Error.h"
#include "support/Process.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb::bench {

/// What NumPy calls \p Builtin; empty if it has no such function.
static std::string ufuncFor(StringRef Builtin) {
  if (is_contained(split("acos acosh asin asinh atan atan2 atanh", ' '),
                   Builtin))
    return "arc" + Builtin.drop_front().str();
  if (is_contained(
          split("cbrt ceil copysign cos cosh exp exp2 expm1 fabs floor "
                "fmax fmin fmod hypot log log10 log1p log2 nextafter "
                "rint sin sinh sqrt tan tanh trunc",
                ' '),
          Builtin))
    return Builtin.str();
  return Builtin == "pow" ? "power" : "";
}

/// The fastest call of \p Ufunc, in seconds.
static Expected<double> timeUfunc(const std::string &Ufunc,
                                  const Inputs &Columns, unsigned Repetitions) {
  ProcessOptions Options;
  std::string Setup = "import numpy; f = numpy." + Ufunc + "; arrays = [";
  for (const std::vector<char> &Column : Columns) {
    Setup += "numpy.fromfile('" + attachedFile(Options.Files.size()) +
             "', numpy.float16), ";
    Options.Files.emplace_back(Column.begin(), Column.end());
  }
  Setup += "]; arrays.append(arrays[0].copy())";
  Expected<ProcessResult> Run = runTool(
      {"python3", "-m", "timeit", "--unit=sec", "--number=50",
       "--repeat=" + utostr(Repetitions), "--setup=" + Setup, "f(*arrays)"},
      Options);
  if (!Run)
    return Run.takeError();
  double Seconds = 0;
  if (!to_float(StringRef(Run->Output).split(": ").second.split(' ').first,
                Seconds))
    return makeError("timeit printed no time: " + Run->Output);
  return Seconds;
}

Error measureArrays(Contest &C, Session &S) {
  Table &T = C.Results;
  T.Hardware = describeProcessor();
  if (Error E = timeLoops(C, S))
    return E;

  Expected<ProcessResult> Version = runTool(
      {"python3", "-c", "import numpy; print(numpy.__version__, end='')"});
  if (!Version) {
    consumeError(Version.takeError());
    T.Contestants.push_back({"NumPy", "the python3 on PATH lacks it", true});
    return Error::success();
  }
  T.Contestants.push_back({"NumPy", Version->Output});
  for (const Case &F : S.cases()) {
    const std::string Ufunc = ufuncFor(F.Id);
    if (Ufunc.empty())
      continue;
    Expected<double> Seconds =
        timeUfunc(Ufunc, F.timingInputs(CachedValues), S.repetitions());
    if (!Seconds)
      return Seconds.takeError();
    T.record(F.Title, F.Family, "NumPy", {CachedValues / *Seconds / 1e9});
  }
  return Error::success();
}

} // namespace hb::bench
