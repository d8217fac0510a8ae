//===- Cases.cpp - The inputs that a fit must get right -------------------===//

#include "fit/Cases.h"

#include "reference/Half.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Parallel.h"

#include <cmath>
#include <numbers>

namespace hb::fit {

/// Above the error of pow and atan2, so that no pair further off can fail.
static constexpr double Near = 0x1p-25;
/// No tie lies between 1 and 2^x for an x as small as this.
static constexpr double LeastExponent = 0x1.6p-12;

namespace {

class Collector {
public:
  explicit Collector(const Reference &Builtin) : Builtin(Builtin) {}

  void add(uint32_t X, uint32_t Y) {
    const auto Bits = uint16_t(Builtin.Evaluate({X, Y}).Value);
    Cases.push_back({X, Y, isHalfNaN(Bits) ? HalfQuietNaN : Bits});
  }

  void addIfHard(uint32_t X, uint32_t Y, double Estimate) {
    if (roundToHalf(Estimate * (1 - Near)) !=
        roundToHalf(Estimate * (1 + Near)))
      add(X, Y);
  }

  /// Adds the hard cases of 2^Exponent, and returns whether that is in range.
  bool addPower(uint32_t X, uint32_t Y, double Exponent) {
    if (std::abs(Exponent) > 26)
      return false;
    if (std::abs(Exponent) > LeastExponent)
      addIfHard(X, Y, std::exp2(Exponent));
    return true;
  }

  std::vector<Case> take() { return std::move(Cases); }

private:
  const Reference &Builtin;
  std::vector<Case> Cases;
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

std::vector<Case> casesOf(const Reference &Builtin) {
  std::vector<Collector> Parts(UINT16_MAX + 1, Collector(Builtin));
  llvm::parallelFor(0, Parts.size(), [&](size_t X) {
    if (Builtin.Shape == "H_H")
      Parts[X].add(X, 0);
    else if (X == 0 || X >= HalfInfinity)
      return;
    else if (Builtin.Name.starts_with("atan2"))
      collectAngles(Parts[X], Builtin.Name == "atan2" ? 1 : std::numbers::pi,
                    X);
    else
      collectPowers(Parts[X], Builtin.Name, X);
  });
  std::vector<Case> All;
  for (Collector &Part : Parts)
    llvm::append_range(All, Part.take());
  return All;
}

} // namespace hb::fit
