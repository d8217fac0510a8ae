//===- Cases.cpp - The inputs that a fit must get right -------------------===//

#include "fit/Cases.h"

#include "reference/Half.h"

#include <cmath>
#include <numbers>

namespace hb::fit {

/// Two floats are good to 2^-33 at the least.
static constexpr double Near = 0x1p-30;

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
    if (std::abs(Exponent) > 0x1p-13)
      addIfHard(X, Y, std::exp2(Exponent));
    return true;
  }

  std::vector<Case> take() { return std::move(Cases); }

private:
  const Reference &Builtin;
  std::vector<Case> Cases;
};

} // namespace

static void collectPowers(Collector &C, std::string_view Name) {
  for (uint32_t X = 1; X < HalfInfinity; ++X) {
    const double Log = std::log2(double(halfToFloat(X)));
    if (Log == 0)
      continue;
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
        for (int N = Sign; std::abs(Log / N) > 0x1p-13; N += Sign)
          C.addPower(X, N, Log / N);
      }
    }
  }
}

/// Scaling both arguments by two changes nothing, so the larger one need only
/// run through the top binade.
static void collectAngles(Collector &C, double Unit) {
  auto Add = [&](uint32_t Y, uint32_t X) {
    for (const uint32_t Signed : {X, X | HalfSignBit})
      C.addIfHard(
          Y, Signed,
          std::atan2(double(halfToFloat(Y)), double(halfToFloat(Signed))) /
              Unit);
  };
  for (uint32_t Large = 0x7800; Large < HalfInfinity; ++Large) {
    for (uint32_t Small = 1; Small <= Large; ++Small) {
      Add(Small, Large);
      Add(Large, Small);
    }
  }
}

std::vector<Case> casesOf(const Reference &Builtin) {
  Collector C(Builtin);
  if (Builtin.Shape == "H_H") {
    for (uint32_t X = 0; X <= UINT16_MAX; ++X)
      C.add(X, 0);
  } else if (Builtin.Name.starts_with("atan2")) {
    collectAngles(C, Builtin.Name == "atan2" ? 1 : std::numbers::pi);
  } else {
    collectPowers(C, Builtin.Name);
  }
  return C.take();
}

} // namespace hb::fit
