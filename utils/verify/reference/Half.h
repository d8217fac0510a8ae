//===- Half.h - Half values on the host -----------------------------------===//
//
// Conversions between half bit patterns and the host's floating-point types.
// They use no half hardware, so they are independent of what they check.
//
//===----------------------------------------------------------------------===//

#ifndef HB_VERIFY_REFERENCE_HALF_H
#define HB_VERIFY_REFERENCE_HALF_H

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace hb {

constexpr uint16_t HalfSignBit = 0x8000;
constexpr uint16_t HalfInfinity = 0x7c00;
constexpr uint16_t HalfQuietNaN = 0x7e00;
constexpr uint16_t HalfMax = 0x7bff;

/// OpenCL's rte, rtz, rtp and rtn.
enum class Rounding : uint8_t { NearestEven, TowardZero, Upward, Downward };

constexpr bool isHalfNaN(uint16_t Bits) {
  return (Bits & ~HalfSignBit) > HalfInfinity;
}

/// Exact, except that a NaN becomes quiet.
inline float halfToFloat(uint16_t Bits) {
  const uint32_t Sign = uint32_t(Bits & HalfSignBit) << 16;
  const uint32_t Magnitude = Bits & ~HalfSignBit;
  if (Magnitude < 0x400)
    return std::bit_cast<float>(
        Sign | std::bit_cast<uint32_t>(float(Magnitude) * 0x1p-24F));
  if (Magnitude < HalfInfinity)
    return std::bit_cast<float>(Sign | ((Magnitude << 13) + (112U << 23)));
  return std::bit_cast<float>(Sign | (Magnitude << 13) |
                              (isHalfNaN(Bits) ? 0x7fc00000 : 0x7f800000));
}

/// Rounds a float or a double to half, once. A NaN becomes quiet.
inline uint16_t roundToHalf(double X, Rounding Mode = Rounding::NearestEven) {
  const auto Bits = std::bit_cast<uint64_t>(X);
  const uint16_t Sign = (Bits >> 48) & HalfSignBit;
  const int Exponent = int((Bits >> 52) & 0x7ff) - 1023;
  const bool Nearest = Mode == Rounding::NearestEven;
  const bool Away = Mode == (Sign ? Rounding::Downward : Rounding::Upward);
  if (std::isnan(X))
    return Sign | HalfQuietNaN | ((Bits >> 42) & 0x1ff);
  if (Exponent > 15)
    return Sign | (Nearest || Away || std::isinf(X) ? HalfInfinity : HalfMax);
  if (X == 0)
    return Sign;

  const uint64_t Significand = (Bits & ((1ULL << 52) - 1)) | (1ULL << 52);
  const int Dropped = std::clamp(28 - Exponent, 42, 63);
  const uint64_t Unit = 1ULL << Dropped;
  uint64_t Increment = Away ? Unit - 1 : 0;
  if (Nearest)
    Increment = (Unit / 2) - 1 + ((Significand >> Dropped) & 1);
  // The leading bit, and any carry out of it, add to the exponent field.
  return Sign | ((std::max(Exponent + 14, 0) << 10) +
                 ((Significand + Increment) >> Dropped));
}

} // namespace hb

#endif // HB_VERIFY_REFERENCE_HALF_H
