//===- Convert.h - The right answer for each conversion -------------------===//
//
// OpenCL's scalar types, and conversions between them and half. Values are bit
// patterns, zero-extended to 64 bits.
//
//===----------------------------------------------------------------------===//

#ifndef HB_VERIFY_REFERENCE_CONVERT_H
#define HB_VERIFY_REFERENCE_CONVERT_H

#include "verify/reference/Half.h"

#include <string_view>

namespace hb {

/// One of OpenCL's scalar types.
struct Scalar {
  enum Kind : uint8_t { Signed, Unsigned, Floating };

  std::string_view Name;
  unsigned Size;
  Kind Class;

  uint64_t mask() const { return ~0ULL >> (64 - (8 * Size)); }
  uint64_t signBit() const { return 1ULL << ((8 * Size) - 1); }
  bool operator==(const Scalar &Other) const {
    return Size == Other.Size && Class == Other.Class;
  }
};

namespace scalar {
constexpr Scalar Char{"char", 1, Scalar::Signed};
constexpr Scalar UChar{"uchar", 1, Scalar::Unsigned};
constexpr Scalar Short{"short", 2, Scalar::Signed};
constexpr Scalar UShort{"ushort", 2, Scalar::Unsigned};
constexpr Scalar Int{"int", 4, Scalar::Signed};
constexpr Scalar UInt{"uint", 4, Scalar::Unsigned};
constexpr Scalar Long{"long", 8, Scalar::Signed};
constexpr Scalar ULong{"ulong", 8, Scalar::Unsigned};
constexpr Scalar Half{"half", 2, Scalar::Floating};
constexpr Scalar Float{"float", 4, Scalar::Floating};
constexpr Scalar Double{"double", 8, Scalar::Floating};

constexpr Scalar All[] = {Char, UChar, Short, UShort, Int,   UInt,
                          Long, ULong, Half,  Float,  Double};
} // namespace scalar

/// Exact, except for integers beyond 2^53, which overflow half either way.
inline double valueOf(const Scalar &Type, uint64_t Bits) {
  if (Type.Class == Scalar::Unsigned)
    return double(Bits);
  if (Type.Class == Scalar::Signed)
    return double(int64_t((Bits ^ Type.signBit()) - Type.signBit()));
  if (Type == scalar::Half)
    return halfToFloat(uint16_t(Bits));
  if (Type == scalar::Float)
    return std::bit_cast<float>(uint32_t(Bits));
  return std::bit_cast<double>(Bits);
}

inline double roundToInteger(double X, Rounding Mode) {
  switch (Mode) {
  case Rounding::NearestEven:
    return std::rint(X);
  case Rounding::TowardZero:
    return std::trunc(X);
  case Rounding::Upward:
    return std::ceil(X);
  case Rounding::Downward:
    return std::floor(X);
  }
  return X;
}

/// Whether the integer type holds the whole number X.
inline bool isInRange(const Scalar &Type, double X) {
  const auto Middle = double(Type.signBit());
  return Type.Class == Scalar::Signed ? X >= -Middle && X < Middle
                                      : X >= 0 && X < 2 * Middle;
}

/// X as convert_<Type>_sat_<Mode> gives it. Mode does not apply to float and
/// double, which hold every half exactly.
inline uint64_t convertTo(const Scalar &Type, double X,
                          Rounding Mode = Rounding::NearestEven) {
  if (Type == scalar::Half)
    return roundToHalf(X, Mode);
  if (Type == scalar::Float)
    return std::bit_cast<uint32_t>(float(X));
  if (Type == scalar::Double)
    return std::bit_cast<uint64_t>(X);
  if (std::isnan(X))
    return 0;
  const double Whole = roundToInteger(X, Mode);
  if (isInRange(Type, Whole))
    return (Whole < 0 ? uint64_t(int64_t(Whole)) : uint64_t(Whole)) &
           Type.mask();
  if (Type.Class == Scalar::Signed)
    return Whole < 0 ? Type.signBit() : Type.signBit() - 1;
  return Whole < 0 ? 0 : Type.mask();
}

} // namespace hb

#endif // HB_VERIFY_REFERENCE_CONVERT_H
