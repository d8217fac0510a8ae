//===- EstimatesTest.cpp - Every estimate within a vendor's bound ---------===//
//
// The GPUs' fast paths must be right on hardware that has not run them. Here
// the estimates are off by any share of their bounds, and whatever passes the
// rounding test must be the C library's result, which has run on every input.
//
// A function of two gets only the extremes. Its interval must then still hold
// the result, and since that moves with the estimates, it does so in between.
//
//===----------------------------------------------------------------------===//

#include "support/Processor.h"
#include "verify/reference/Half.h"

#include "half-builtins/half-builtins.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Parallel.h"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>

using namespace hb;

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage)
extern "C" {
double hb_exp2_error, hb_log2_error, hb_other_error;
/// What an interval gives: -1 its low end, 1 its high one, and 0 NaN unless
/// the two agree.
int hb_end;

using Probe = void(void *Out, uint16_t X, const void *Ys, size_t Count);
#define UNARY(Name) Probe probe_##Name;
#define BINARY(Name, Y, Shares) Probe probe_##Name;
#define EXTENSION UNARY
#include "Functions.def"
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)

static llvm::cl::opt<unsigned>
    Stride("stride", llvm::cl::init(997),
           llvm::cl::desc("Try every Nth first argument of two (997)"));

namespace {

/// The probes load and store whole vectors.
template <typename T, size_t Size>
struct alignas(64) Values : std::array<T, Size> {};
using Halves = Values<uint16_t, 1 << 16>;
/// No power or root changes beyond these.
using Integers = Values<int, 140000>;

template <typename Range> const Range &all() {
  static const auto Every = [] {
    auto Made = std::make_unique<Range>();
    std::iota(Made->begin(), Made->end(), -int(Made->size() / 2));
    return Made;
  }();
  return *Every;
}

template <typename Range>
using Results =
    Values<uint16_t, sizeof(Range) / sizeof(typename Range::value_type)>;

/// The shares of their bounds by which the estimates are off.
struct Errors {
  std::vector<double> Log2, Other;
};
const Errors Quotient = {{0}, {-1, 1}}, Power = {{-1, 1}, {0}},
             Root = {{-1, 1}, {-1, 1}};

/// Calls \p Try for each combination, times \p Scale. exp2 is off either way.
void forEach(const Errors &Shares, double Scale, auto Try) {
  for (const double Exp2 : {-1, 1})
    for (const double Log2 : Shares.Log2)
      for (const double Other : Shares.Other) {
        hb_exp2_error = Scale * Exp2;
        hb_log2_error = Scale * Log2;
        hb_other_error = Scale * Other;
        Try();
      }
}

/// The probes then set every bit, of which a builtin may flip the first and the
/// last. No NaN that arithmetic makes looks like that.
bool failedTheTest(uint16_t Result) { return (Result & 0x7ff0) == 0x7ff0; }

uint64_t countWrong(Probe *Estimate,
                    void (*Exact)(hb_f16 *, const hb_f16 *, size_t),
                    double Scale) {
  const auto Got = std::make_unique<Halves>(),
             Right = std::make_unique<Halves>();
  const Halves &X = all<Halves>();
  Exact(reinterpret_cast<hb_f16 *>(Right->data()),
        reinterpret_cast<const hb_f16 *>(X.data()), X.size());
  hb_end = 0;
  uint64_t Wrong = 0;
  // These steps reach every float within a bound, except near a logarithm's
  // zero. No function of one argument takes both exp2 and log2.
  for (int Step = -8; Step <= 8; ++Step)
    for (const double Other : {-1, 1}) {
      hb_exp2_error = hb_log2_error = Scale * Step / 8;
      hb_other_error = Scale * Other;
      Estimate(Got->data(), 0, X.data(), X.size());
      for (auto [G, R] : llvm::zip(*Got, *Right))
        Wrong += !failedTheTest(G) && (isHalfNaN(G) ? !isHalfNaN(R) : G != R);
    }
  return Wrong;
}

/// The ends that lie on the wrong side of the result. Signs take no part in any
/// estimate, so the first argument is positive.
template <typename Y>
uint64_t countOutside(Probe *Estimate,
                      void (*Exact)(hb_f16 *, const hb_f16 *, const Y *,
                                    size_t),
                      const Errors &Shares, double Scale, size_t Step) {
  using Range = std::conditional_t<std::is_same_v<Y, int>, Integers, Halves>;
  std::atomic<uint64_t> Outside = 0;
  const Range &Ys = all<Range>();
  auto Try = [&](size_t Index) {
    const auto X = uint16_t(Index * Step);
    const auto Got = std::make_unique<Results<Range>>(),
               Right = std::make_unique<Results<Range>>();
    Right->fill(X);
    auto *Xs = reinterpret_cast<hb_f16 *>(Right->data());
    Exact(Xs, Xs, reinterpret_cast<const Y *>(Ys.data()), Ys.size());
    Estimate(Got->data(), X, Ys.data(), Ys.size());
    unsigned Count = 0;
    for (size_t I = 0; I != Ys.size(); ++I)
      Count += !isHalfNaN((*Got)[I]) && !isHalfNaN((*Right)[I]) &&
               hb_end * (int16_t((*Got)[I]) - int16_t((*Right)[I])) < 0;
    Outside += Count;
  };
  forEach(Shares, Scale, [&] {
    // The end that exp2's error moves toward the result.
    hb_end = hb_exp2_error > 0 ? -1 : 1;
    llvm::parallelFor(0, 0x7c00 / Step + 1, Try);
  });
  return Outside;
}

class Estimates : public testing::Test {
protected:
  void SetUp() override {
    if (!processorRuns(llvm::cantFail(findTarget("x86_64-v3"))))
      GTEST_SKIP() << "the probes are built for x86_64-v3";
  }
};

// Far beyond the bounds, each test must find something wrong.
constexpr double Beyond = 64;

#define UNARY(Name)                                                            \
  TEST_F(Estimates, Name) {                                                    \
    EXPECT_EQ(countWrong(probe_##Name, __hb_##Name##_f16_array, 1), 0U);       \
    EXPECT_NE(countWrong(probe_##Name, __hb_##Name##_f16_array, Beyond), 0U);  \
  }
#define BINARY(Name, Y, Shares)                                                \
  TEST_F(Estimates, Name) {                                                    \
    EXPECT_EQ(countOutside(probe_##Name, __hb_##Name##_f16_array, Shares, 1,   \
                           Stride),                                            \
              0U);                                                             \
    EXPECT_NE(countOutside(probe_##Name, __hb_##Name##_f16_array, Shares,      \
                           Beyond, 4001),                                      \
              0U);                                                             \
  }
#define EXTENSION UNARY
#include "Functions.def"

// An interval that allows exp2 only 2 ULP misses a power of each of these.
TEST_F(Estimates, powOfTheClosestCalls) {
  for (const size_t X : {0x10ec, 0x3bbc})
    EXPECT_EQ(countOutside(probe_pow, __hb_pow_f16_array, Power, 1, X), 0U);
}

} // namespace

int main(int Argc, char **Argv) {
  testing::InitGoogleTest(&Argc, Argv);
  llvm::cl::ParseCommandLineOptions(Argc, Argv);
  return RUN_ALL_TESTS();
}
