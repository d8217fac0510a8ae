//===- NearTies.cpp - The pairs that are hardest to round -----------------===//

#include "verify/reference/NearTies.h"

#include "verify/reference/Half.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Parallel.h"

#include <numbers>

namespace hb {

/// Above the error of pow and atan2, so that no pair further off can fail.
static constexpr double Near = 0x1p-25;
/// No tie lies between 1 and 2^x for an x as small as this.
static constexpr double LeastExponent = 0x1.6p-12;

namespace {

struct Collector {
  void addIfHard(uint32_t X, uint32_t Y, double Estimate) {
    // Every tie has 12 bits, which rules out nearly all at once.
    constexpr uint64_t Rest = (1ULL << 41) - 1, Margin = 1ULL << 29;
    if (((std::bit_cast<uint64_t>(Estimate) + Margin) & Rest) <= 2 * Margin &&
        roundToHalf(Estimate * (1 - Near)) !=
            roundToHalf(Estimate * (1 + Near)))
      Pairs.push_back({X, Y});
  }

  /// Adds the hard cases of 2^Exponent, and returns whether that is in range.
  bool addPower(uint32_t X, uint32_t Y, double Exponent) {
    if (std::abs(Exponent) > 26)
      return false;
    if (std::abs(Exponent) > LeastExponent)
      addIfHard(X, Y, std::exp2(Exponent));
    return true;
  }

  std::vector<Operands> Pairs;
};

} // namespace

static void collectPowers(Collector &C, std::string_view Name, uint32_t X) {
  const double Log = std::log2(double(halfToFloat(X)));
  if (Log == 0)
    return;
  for (const int Sign : {1, -1}) {
    if (Name == "pow") {
      uint32_t Y = Sign < 0 ? HalfSignBit : 0;
      while (C.addPower(X, Y, Log * halfToFloat(Y)))
        ++Y;
    } else if (Name == "pown") {
      int N = Sign;
      while (C.addPower(X, N, Log * N))
        N += Sign;
    } else {
      for (int N = Sign; std::abs(Log / N) > LeastExponent; N += Sign)
        C.addPower(X, N, Log / N);
    }
  }
}

/// Scaling both arguments by two changes nothing, so the larger one need only
/// run through the top binade.
static void collectAngles(Collector &C, double Unit, uint32_t Small) {
  auto Add = [&](uint32_t Y, uint32_t X) {
    for (const uint32_t Signed : {X, X | HalfSignBit})
      C.addIfHard(
          Y, Signed,
          std::atan2(double(halfToFloat(Y)), double(halfToFloat(Signed))) /
              Unit);
  };
  for (uint32_t Large = std::max(Small, 0x7800U); Large < HalfInfinity;
       ++Large) {
    Add(Small, Large);
    Add(Large, Small);
  }
}

/// As for angles, but a subnormal result has its ties elsewhere.
static void collectLengths(Collector &C, uint32_t Small) {
  for (const uint32_t Binade : {0x0000U, 0x7400U})
    for (uint32_t Large = std::max(Small, Binade); Large < Binade + 0x400;
         ++Large)
      C.addIfHard(
          Small, Large,
          std::hypot(double(halfToFloat(Small)), double(halfToFloat(Large))));
}

std::vector<Operands> nearTies(std::string_view Name) {
  std::vector<Collector> Parts(HalfInfinity);
  llvm::parallelFor(1, Parts.size(), [&](size_t X) {
    if (Name.starts_with("atan2"))
      collectAngles(Parts[X], Name == "atan2" ? 1 : std::numbers::pi, X);
    else if (Name == "hypot")
      collectLengths(Parts[X], X);
    else
      collectPowers(Parts[X], Name, X);
  });
  std::vector<Operands> All;
  for (const Collector &Part : Parts)
    llvm::append_range(All, Part.Pairs);
  return All;
}

} // namespace hb
