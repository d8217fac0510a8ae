//===- ReferenceTest.cpp - Tests of the host-side reference ---------------===//

#include "verify/reference/Reference.h"
#include "verify/reference/Convert.h"
#include "verify/reference/Mpfr.h"

#include <gtest/gtest.h>

#include <climits>
#include <random>
#include <vector>

using namespace hb;

namespace {

TEST(HostHalf, RoundsAtTheEndsOfTheRange) {
  EXPECT_EQ(roundToHalf(65520.0F), HalfInfinity);
  EXPECT_EQ(roundToHalf(std::nextafter(65520.0F, 0.0F)), HalfMax);
  EXPECT_EQ(roundToHalf(0x1p-25F), 0);
  EXPECT_EQ(roundToHalf(std::nextafter(0x1p-25F, 1.0F)), 1);
  EXPECT_EQ(roundToHalf(-0x1p-1074), HalfSignBit);
  EXPECT_EQ(roundToHalf(0x1p-1074, Rounding::Upward), 1);
  EXPECT_EQ(roundToHalf(1e9, Rounding::TowardZero), HalfMax);
  EXPECT_EQ(roundToHalf(1e9, Rounding::Downward), HalfMax);
  EXPECT_EQ(roundToHalf(-1e9, Rounding::Downward), 0xfc00);
  EXPECT_EQ(roundToHalf(-1e9, Rounding::Upward), 0xfbff);
  EXPECT_EQ(roundToHalf(INFINITY, Rounding::TowardZero), HalfInfinity);
}

TEST(HostHalf, RoundTripsEveryPatternAndQuietsNaN) {
  for (unsigned Bits = 0; Bits <= 0xffff; ++Bits)
    ASSERT_EQ(roundToHalf(halfToFloat(Bits)),
              isHalfNaN(Bits) ? Bits | HalfQuietNaN : Bits);
  EXPECT_EQ(std::bit_cast<uint32_t>(halfToFloat(0x7c01)), 0x7fc02000U);
  EXPECT_EQ(roundToHalf(std::bit_cast<float>(0x7f800001)), HalfQuietNaN);
  EXPECT_EQ(halfToFloat(0x0001), 0x1p-24F);
  EXPECT_EQ(halfToFloat(0xfbff), -65504.0F);
}

TEST(HostHalf, RoundsBetweenEveryTwoNeighbours) {
  for (unsigned Low = 0; Low < HalfMax; ++Low) {
    const double Tie = (double(halfToFloat(Low)) + halfToFloat(Low + 1)) / 2;
    ASSERT_EQ(roundToHalf(Tie), Low + (Low & 1));
    ASSERT_EQ(roundToHalf(std::nextafter(Tie, 0)), Low);
    ASSERT_EQ(roundToHalf(std::nextafter(Tie, INFINITY)), Low + 1);
    ASSERT_EQ(roundToHalf(Tie, Rounding::TowardZero), Low);
    ASSERT_EQ(roundToHalf(Tie, Rounding::Upward), Low + 1);
    ASSERT_EQ(roundToHalf(-Tie, Rounding::Upward), HalfSignBit | Low);
    ASSERT_EQ(roundToHalf(-Tie, Rounding::Downward), HalfSignBit | (Low + 1));
  }
}

/// Every NaN becomes the same one.
uint64_t canonical(uint64_t Bits) {
  return isHalfNaN(Bits) ? HalfQuietNaN : Bits;
}

/// Special values of both signs, then random ones.
std::vector<uint16_t> someHalves() {
  std::vector<uint16_t> Values;
  for (const uint16_t Bits : {0x0000, 0x0001, 0x0003, 0x0400, 0x3800, 0x3c00,
                              0x3c01, 0x4000, 0x4200, 0x7bff, 0x7c00, 0x7c01})
    Values.insert(Values.end(), {Bits, uint16_t(Bits | HalfSignBit)});
  std::mt19937 Random(Values.size());
  while (Values.size() < 160)
    Values.push_back(Random());
  return Values;
}

/// MPFR makes powr(1, NaN) 1, where OpenCL asks for NaN.
int powrAsInOpenCL(mpfr_ptr Out, mpfr_srcptr X, mpfr_srcptr Y,
                   mpfr_rnd_t Mode) {
  return mpfr_powr(Out, mpfr_nan_p(Y) ? Y : X, Y, Mode);
}

TEST(Reference, ShortcutsForPairsAgreeWithMpfr) {
  const std::pair<const char *, decltype(&mpfr_pow)> Functions[] = {
      {"atan2", mpfr_atan2},    {"atan2pi", mpfr_atan2pi},
      {"fdim", mpfr_dim},       {"fmax", mpfr_max},
      {"fmin", mpfr_min},       {"fmod", mpfr_fmod},
      {"hypot", mpfr_hypot},    {"pow", mpfr_pow},
      {"powr", powrAsInOpenCL}, {"remainder", mpfr_remainder}};
  const std::vector<uint16_t> Values = someHalves();
  for (const auto &[Name, Function] : Functions)
    for (const uint16_t X : Values)
      for (const uint16_t Y : Values)
        ASSERT_EQ(canonical(findReference(Name)->Evaluate({X, Y}).Value),
                  canonical(roundToHalf(
                      roundedToOdd(Function, BigFloat(halfToFloat(X)).get(),
                                   BigFloat(halfToFloat(Y)).get()))))
            << Name << std::hex << '(' << X << ", " << Y << ')';
}

TEST(Reference, ShortcutsForIntegersAgreeWithMpfr) {
  const std::pair<const char *, decltype(&mpfr_pow_si)> Functions[] = {
      {"ldexp", mpfr_mul_2si}, {"pown", mpfr_pow_si}, {"rootn", mpfr_rootn_si}};
  for (const auto &[Name, Function] : Functions)
    for (const uint16_t X : someHalves())
      for (const int N : {INT_MIN, -9999, -25, -3, -2, -1, 0, 1, 2, 3, INT_MAX})
        ASSERT_EQ(
            canonical(findReference(Name)->Evaluate({X, uint32_t(N)}).Value),
            canonical(roundToHalf(roundedToOdd(
                Function, BigFloat(halfToFloat(X)).get(), long(N)))))
            << Name << '(' << halfToFloat(X) << ", " << N << ')';
}

TEST(Reference, RemquoAgreesWithMpfr) {
  const std::vector<uint16_t> Values = someHalves();
  for (const uint16_t X : Values)
    for (const uint16_t Y : Values) {
      long Quotient = 0;
      const double Rest =
          roundedToOdd(mpfr_remquo, &Quotient, BigFloat(halfToFloat(X)).get(),
                       BigFloat(halfToFloat(Y)).get());
      ASSERT_EQ(int(findReference("remquo")->Evaluate({X, Y}).Stored),
                std::isnan(Rest) ? 0 : Quotient % 128);
    }
}

TEST(Reference, ArraysGiveWhatSingleLanesDo) {
  const std::vector<uint16_t> X = someHalves();
  const std::vector<uint16_t> Y(X.rbegin(), X.rend());
  std::vector<uint16_t> Rest(X.size());
  std::vector<uint32_t> Quotient(X.size());
  const Reference &Row = *findReference("remquo");
  Row.EvaluateArrays({X.data(), Y.data()}, {Rest.data(), Quotient.data()},
                     X.size());
  for (size_t I = 0; I < X.size(); ++I) {
    EXPECT_EQ(Rest[I], Row.Evaluate({X[I], Y[I]}).Value);
    EXPECT_EQ(Quotient[I], Row.Evaluate({X[I], Y[I]}).Stored);
  }
}

TEST(HostHalf, ConvertsToIntegersWithSaturation) {
  EXPECT_EQ(convertTo(scalar::Long, INFINITY), uint64_t(INT64_MAX));
  EXPECT_EQ(convertTo(scalar::Long, -INFINITY), uint64_t(INT64_MIN));
  EXPECT_EQ(convertTo(scalar::ULong, INFINITY), UINT64_MAX);
  EXPECT_EQ(convertTo(scalar::Char, 127.5), 0x7fU);
  EXPECT_EQ(convertTo(scalar::Char, -128.25, Rounding::Downward), 0x80U);
  EXPECT_EQ(convertTo(scalar::UInt, -0.5, Rounding::Downward), 0U);
  EXPECT_EQ(convertTo(scalar::Short, -1.5, Rounding::Upward), 0xffffU);
  EXPECT_EQ(convertTo(scalar::Int, NAN), 0U);
  EXPECT_EQ(valueOf(scalar::Short, 0x8000), -32768);
}

TEST(Reference, UnknownNameIsNotFound) {
  EXPECT_EQ(findReference("sine"), nullptr);
}

} // namespace
