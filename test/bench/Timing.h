//===- Timing.h - Timing on a processor that others use too ---------------===//

#ifndef HB_BENCH_TIMING_H
#define HB_BENCH_TIMING_H

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace hb::bench {

struct Job {
  /// Runs before each repetition, off the clock.
  std::function<void()> Prepare;
  std::function<void()> Run;
};

/// Whose processor time counts.
enum class Clock : uint8_t { Thread, Process };

/// The seconds that each job's Run takes. Repetitions last about a millisecond
/// and are shuffled among all jobs; the fastest counts, since interference only
/// ever adds time.
std::vector<double> fastestTimes(const std::vector<Job> &Jobs,
                                 unsigned Repetitions, Clock Time);

/// This machine's processor, in words.
std::string describeProcessor();

} // namespace hb::bench

#endif // HB_BENCH_TIMING_H
