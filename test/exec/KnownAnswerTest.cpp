//===- KnownAnswerTest.cpp - Results that do not come from the reference --===//
//
// The sweeps would miss a mistake that the library and the reference share.
// These answers come from the specification and from mathematics, and both of
// them must give each one.
//
//===----------------------------------------------------------------------===//

#include "Suite.h"

#include "llvm/ADT/STLExtras.h"

#include <climits>
#include <map>

using namespace hb;
using namespace hb::test;

namespace {

constexpr double Inf = INFINITY;
constexpr double NaN = NAN;

double bits(uint16_t Half) { return halfToFloat(Half); }

struct Answer {
  std::vector<double> Arguments;
  double Value;
  double Stored = 0;
};

using Answers = std::map<std::string, std::vector<Answer>>;

/// Replaces the inputs of \p C and what it expects of them.
void setAnswers(Case &C, const std::vector<Operands> &In,
                const std::vector<Outcome> &Out) {
  C.Inputs = {In.size(), [In](uint64_t I) { return In[I]; }};
  C.Expect = [Out](const Batch &, size_t Lane) {
    return Out[std::min(Lane, Out.size() - 1)];
  };
  C.Allow = {};
}

void expectSameFromReference(const Case &C, const Expectation &Reference) {
  Batch Arguments;
  Batch Wanted;
  C.prepare(0, C.Inputs.Count, Arguments, Wanted);
  Batch Got = Wanted;
  Reference(Arguments, Got);
  Tally Score;
  Trial{C, C.Probes[0], {}, Arguments, Got, C.Inputs.Count}.judge(Wanted,
                                                                  Score);
  for (const std::string &Example : Score.Examples)
    ADD_FAILURE() << "the reference of " << Example;
}

void expectAnswers(const Answers &Table) {
  const Cases All = allCases();
  Cases List;
  for (const auto &[Function, Rows] : Table) {
    // Of the costly functions, only the scalar form is compiled once more.
    Case C = valueOrFail(selectCases(All, {Function})).at(0);
    const bool IsCostly =
        C.Family == "transcendental" || C.Family == "activation";
    std::erase_if(C.Probes, [&](const Probe &P) {
      return P.Width > (IsCostly ? 1 : 4) || P.Width == 3;
    });

    std::vector<Operands> In;
    std::vector<Outcome> Out;
    for (const Answer &Row : Rows) {
      In.emplace_back();
      for (size_t I = 0; I < C.Arguments.size(); ++I)
        In.back()[I] = convertTo(C.Arguments[I], Row.Arguments.at(I));
      Out.push_back({convertTo(C.Results[0], Row.Value),
                     convertTo(C.Results.back(), Row.Stored)});
    }
    const Expectation Reference = C.Expect;
    setAnswers(C, In, Out);
    expectSameFromReference(C, Reference);
    List.push_back(std::move(C));
  }
  expectRight(List, plainSubjects());
}

// clang-format off
TEST(KnownAnswers, FaultsOfOtherLibraries) {
  expectAnswers({
      // Rounding twice.
      {"exp", {{{bits(0x25cf)}, bits(0x3c17)}}},
      {"sin", {{{bits(0x5cb0)}, bits(0xbbff)}}},
      {"cbrt", {{{bits(0x0551)}, bits(0x298b)}}},
      {"fma", {{{bits(0x520b), bits(0x00e9), bits(0x2ff6)}, bits(0x3001)}}},
      {"convert_half(double)", {{{1 + 0x1p-11 + 0x1p-40}, bits(0x3c01)}}},
      // Float's constants or steps in half code.
      {"fract", {{{bits(0x8400)}, bits(0x3bff), -1}, {{-0.0}, -0.0, -0.0}}},
      {"nextafter", {{{bits(0x351f), 0}, bits(0x351e)}}},
      // Directed rounding and saturation.
      {"convert_half_rtz(short)", {{{32767}, bits(0x77ff)}}},
      {"vstore_half_rtp(float)", {{{0x1p-30}, bits(0x0001)}}},
      {"convert_int_sat", {{{NaN}, 0}}},
      // Signs of zero, poles and underflow.
      {"sinpi", {{{1}, 0.0}, {{-1}, -0.0}, {{2}, 0.0}, {{-0.0}, -0.0}}},
      {"cospi", {{{0.5}, 0.0}, {{-1.5}, 0.0}, {{1}, -1}}},
      {"tgamma", {{{-0.0}, -Inf}, {{-34.0625}, -0.0}, {{5}, 24}, {{-1}, NaN}, {{-Inf}, NaN}}},
      {"isfinite", {{{1}, 1}, {{Inf}, 0}, {{NaN}, 0}}}});
}

TEST(KnownAnswers, Activations) {
  // The inexact results are mpmath's. Those of 2^-24 lie just beside a tie.
  const std::vector<Answer> Gated = {{{-Inf}, -0.0}, {{-65504}, -0.0}, {{-0.0}, -0.0}, {{0.0}, 0.0},
      {{0x1p-24}, 0x1p-24}, {{-0x1p-24}, -0.0}, {{65504}, 65504}, {{Inf}, Inf}, {{NaN}, NaN}};
  auto With = [](std::vector<Answer> Rows, uint16_t AtOne, uint16_t AtMinusThree) {
    Rows.insert(Rows.end(), {{{1}, bits(AtOne)}, {{-3}, bits(AtMinusThree)}});
    return Rows;
  };
  expectAnswers({
      {"hb_silu", With(Gated, 0x39d9, 0xb08e)},
      {"hb_gelu", With(Gated, 0x3abb, 0x9c26)},
      {"hb_gelu_tanh", With(Gated, 0x3abb, 0x9b73)},
      {"hb_mish", With({{{-Inf}, -0.0}, {{-0.0}, -0.0}, {{0.0}, 0.0}, {{Inf}, Inf}, {{NaN}, NaN}}, 0x3aec, 0xb0a9)},
      {"hb_sigmoid", With({{{-Inf}, 0.0}, {{-0.0}, 0.5}, {{Inf}, 1}, {{NaN}, NaN}}, 0x39d9, 0x2a12)},
      {"hb_softplus", With({{{-Inf}, 0.0}, {{65504}, 65504}, {{Inf}, Inf}, {{NaN}, NaN}}, 0x3d41, 0x2a38)},
      {"hb_erfinv", {{{0.5}, bits(0x37a2)}, {{0x1p-11 - 1}, bits(0xc0ee)}, {{-0.0}, -0.0},
                     {{1}, Inf}, {{-1}, -Inf}, {{1 + 0x1p-10}, NaN}, {{-Inf}, NaN}}}});
}

TEST(KnownAnswers, Conversions) {
  expectAnswers({
      {"convert_float", {{{bits(0x3555)}, 0x1.554p-2}, {{bits(0x8001)}, -0x1p-24}}},
      {"convert_long", {{{-65504}, -65504}, {{-2.75}, -2}}},
      {"convert_char_sat", {{{-300}, -128}, {{300}, 127}}},
      {"convert_ushort_sat", {{{-1}, 0}, {{Inf}, 65535}}},
      {"convert_uint_sat", {{{-1}, 0}, {{-Inf}, 0}}},
      {"convert_long_sat", {{{-Inf}, -0x1p63}, {{Inf}, 0x1p63}}},
      {"convert_half(uchar)", {{{255}, 255}}},
      {"convert_half(int)", {{{-2049}, -2048}, {{2051}, 2052}, {{65519}, 65504}, {{65520}, Inf}}},
      {"convert_half(ulong)", {{{1000}, 1000}, {{0x1p63}, Inf}}},
      {"convert_half_rtp(long)", {{{0x1p40}, Inf}, {{-0x1p40}, -65504}}},
      {"convert_half_rtn(float)", {{{1e9}, 65504}, {{-1e9}, -Inf}}}});
}

TEST(KnownAnswers, Relationals) {
  expectAnswers({
      {"isnan", {{{bits(0xff00)}, 1}, {{Inf}, 0}}},
      {"isinf", {{{Inf}, 1}, {{-Inf}, 1}, {{NaN}, 0}, {{65504}, 0}}},
      {"isnormal", {{{0x1p-14}, 1}, {{bits(0x03ff)}, 0}, {{0}, 0}, {{Inf}, 0}}},
      {"signbit", {{{-0.0}, 1}, {{0.0}, 0}}},
      {"isunordered", {{{1, NaN}, 1}, {{1, Inf}, 0}}},
      {"isgreater", {{{2, 1}, 1}, {{0.0, -0.0}, 0}, {{NaN, 1}, 0}}},
      {"isnotequal", {{{NaN, NaN}, 1}, {{0.0, -0.0}, 0}}}});
}

TEST(KnownAnswers, Math) {
  const double Pi = bits(0x4248);
  expectAnswers({
      {"cos", {{{0}, 1}, {{Inf}, NaN}}},
      {"sin", {{{-0.0}, -0.0}, {{Inf}, NaN}}},
      {"tan", {{{-0.0}, -0.0}, {{NaN}, NaN}}},
      {"tanpi", {{{2}, 0.0}, {{1}, -0.0}, {{-1}, 0.0}, {{0.5}, Inf}, {{1.5}, -Inf}, {{-0.5}, -Inf}}},
      {"acos", {{{1}, 0}, {{-1}, Pi}, {{2}, NaN}}},
      {"asin", {{{-0.0}, -0.0}, {{2}, NaN}}},
      {"atan", {{{Inf}, Pi / 2}, {{-0.0}, -0.0}}},
      {"atan2", {{{-0.0, 1}, -0.0}, {{0.0, -0.0}, Pi}, {{NaN, 1}, NaN}}},
      {"atan2pi", {{{Inf, -Inf}, 0.75}, {{-1, 0}, -0.5}, {{-0.0, -1}, -1}}},
      {"cosh", {{{0}, 1}, {{-12}, Inf}}},
      {"sinh", {{{-0.0}, -0.0}, {{-12}, -Inf}}},
      {"tanh", {{{-0.0}, -0.0}, {{Inf}, 1}}},
      {"acosh", {{{1}, 0}, {{0.5}, NaN}}},
      {"asinh", {{{-0.0}, -0.0}, {{-Inf}, -Inf}}},
      {"atanh", {{{-1}, -Inf}, {{2}, NaN}}},
      {"exp", {{{0}, 1}, {{12}, Inf}, {{-Inf}, 0}}},
      {"exp2", {{{-24}, 0x1p-24}, {{-25}, 0}, {{16}, Inf}}},
      {"expm1", {{{-0.0}, -0.0}, {{-Inf}, -1}}},
      {"log", {{{1}, 0}, {{-0.0}, -Inf}, {{-1}, NaN}}},
      {"log2", {{{0x1p-24}, -24}}},
      {"log10", {{{1000}, 3}}},
      {"log1p", {{{-0.0}, -0.0}, {{-1}, -Inf}, {{-2}, NaN}}},
      {"pow", {{{NaN, 0}, 1}, {{1, NaN}, 1}, {{-1, Inf}, 1}, {{-2, 3}, -8}, {{-2, 0.5}, NaN},
               {{-0.0, -3}, -Inf}, {{47, 2}, 2208}}},
      {"pown", {{{NaN, 0}, 1}, {{-1, INT_MAX}, -1}, {{-0.0, INT_MIN}, Inf}, {{2, -25}, 0}, {{15, 3}, 3376}}},
      {"powr", {{{-1, 2}, NaN}, {{0, 0}, NaN}, {{Inf, 0}, NaN}, {{1, Inf}, NaN}, {{1, NaN}, NaN},
                {{-0.0, -3}, Inf}}},
      {"rootn", {{{8, 0}, NaN}, {{-8, 3}, -2}, {{-8, 2}, NaN}, {{-0.0, -3}, -Inf}, {{-0.0, 2}, 0.0}}},
      {"cbrt", {{{-27}, -3}}},
      {"erf", {{{-0.0}, -0.0}, {{Inf}, 1}}},
      {"erfc", {{{0}, 1}, {{-Inf}, 2}, {{Inf}, 0}}},
      {"lgamma", {{{1}, 0}, {{2}, 0}, {{-1}, Inf}, {{-Inf}, Inf}}},
      {"lgamma_r", {{{0}, Inf, 0}, {{-2}, Inf, 0}, {{2}, 0, 1}}},
      {"sqrt", {{{-1}, NaN}, {{-0.0}, -0.0}, {{2.25}, 1.5}}},
      {"rsqrt", {{{-0.0}, -Inf}, {{4}, 0.5}}},
      {"hypot", {{{3, -4}, 5}, {{NaN, -Inf}, Inf}, {{30720, 40960}, 51200}}},
      {"trunc", {{{-0.75}, -0.0}, {{2.5}, 2}}},
      {"ceil", {{{-0.75}, -0.0}, {{2.25}, 3}}},
      {"logb", {{{0}, -Inf}, {{0x1p-24}, -24}}},
      {"ilogb", {{{0}, INT_MIN}, {{NaN}, INT_MAX}, {{10}, 3}}},
      {"ldexp", {{{3, -25}, 0x1p-23}, {{1, INT_MAX}, Inf}, {{-1, INT_MIN}, -0.0}}},
      {"frexp", {{{Inf}, Inf, 0}, {{NaN}, NaN, 0}, {{12}, 0.75, 4}}},
      {"fract", {{{-Inf}, -0.0, -Inf}, {{NaN}, NaN, NaN}}},
      {"modf", {{{1}, 0, 1}, {{-Inf}, -0.0, -Inf}, {{-2.5}, -0.5, -2}}},
      {"fdim", {{{1, 3}, 0}, {{3, 1}, 2}, {{NaN, 1}, NaN}}},
      {"fmax", {{{NaN, -1}, -1}, {{-0.0, 0.0}, 0.0}, {{1, 2}, 2}}},
      {"fmin", {{{-1, NaN}, -1}, {{0.0, -0.0}, -0.0}, {{1, 2}, 1}}},
      {"fmod", {{{-7, 2}, -1}, {{-4, 2}, -0.0}, {{1, 0}, NaN}, {{1, Inf}, 1}}},
      {"remainder", {{{7, 2}, -1}, {{5, 2}, 1}, {{Inf, 1}, NaN}}},
      {"remquo", {{{0.5, 1}, 0.5, 0}, {{-259, 2}, 1, -2}, {{1, 0}, NaN, 0}}}});
}
// clang-format on

// Results on a tie or all but on one, which samples would not find.
TEST(KnownAnswers, HardToRound) {
  expectAnswers(
      {{"pow",
        {{{bits(0x01fe), bits(0xa0ea)}, bits(0x3c6b)},
         {{bits(0x14cb), bits(0xbe46)}, bits(0x78d7)},
         {{bits(0x2c76), bits(0x0602)}, bits(0x3bff)},
         {{bits(0x39ba), bits(0x187d)}, bits(0x3bff)},
         {{bits(0x756b), bits(0x112e)}, bits(0x3c07)},
         {{bits(0x3b8d), bits(0xd12e)}, bits(0x497b)},
         {{3, 7}, bits(0x6846)},
         {{0.09375, 5}, bits(0x007a)},
         {{225, 1.5}, bits(0x6a98)}}},
       {"rootn",
        {{{bits(0x0f3d), -15824}, bits(0x3c01)}, {{0x1p-24, INT_MAX}, 1}}},
       {"atan2",
        {{{57792, -5776}, bits(0x3eae)},
         {{6140, 53984}, bits(0x2f3f)},
         {{1944, 46016}, bits(0x2967)},
         {{0x1.8p-9, 0x1p15}, 0x1p-24}}},
       {"atan2pi",
        {{{16880, 41504}, bits(0x2fdf)},
         {{13656, 39584}, bits(0x2ec5)},
         {{43936, 19536}, bits(0x35de)},
         {{403.75, 63776}, bits(0x1821)}}}});
}

/// A case with one result for each of some halves.
Case expression(const std::string &Body, unsigned Width,
                const std::vector<double> &In, const std::vector<double> &Out) {
  Case C{"",
         {scalar::Half},
         {scalar::Half},
         {In.size(), [In](uint64_t I) { return Operands{roundToHalf(In[I])}; }},
         [Out](const Batch &, size_t Lane) {
           return Outcome{roundToHalf(Out[std::min(Lane, Out.size() - 1)])};
         }};
  C.Probes = {{Body, Body, Width, "result = " + Body + ";"}};
  return C;
}

TEST(KnownAnswers, Expressions) {
  auto Rounded = [](double X) { return bits(roundToHalf(X)); };
  std::vector<double> In;
  std::vector<double> Out;
  for (int I = 0; I < 16; ++I) {
    In.push_back(Rounded(10.1 * I));
    const double Sum = Rounded(In.back() + 2.5);
    Out.push_back(Rounded(Sum * Sum) / Rounded(1.8));
  }
  expectRight(
      {expression("pown(x + 2.5h, 2) / 1.8h", 1, In, Out),
       expression("normalize(x)", 2, {49152, 49152, Inf, -3, 0, -0.0, 1, NaN},
                  {bits(0x39a8), bits(0x39a8), 1, -0.0, 0, -0.0, NaN, NaN}),
       expression("length(x)", 2, {30720, 40960, 0x3p-24, 0x4p-24},
                  {51200, 51200, 0x5p-24, 0x5p-24}),
       expression("convert_half(as_char2(x).y)", 1, {1, -2}, {0x3c, -0x40}),
       expression("convert_half(as_int(x) >> 24)", 2, {1, -2}, {-0x40})},
      plainSubjects());
}

TEST(KnownAnswers, FloatBitsSurviveIntegers) {
  Case C{"",
         {scalar::Float},
         {scalar::Float},
         sampleFloats(false),
         [](const Batch &In, size_t Lane) { return Outcome{In[0][Lane]}; }};
  C.PassesBits = true;
  for (const std::string Cast : {"as_int", "as_uint"})
    C.Probes.push_back({Cast, Cast, 1, "result = as_float(" + Cast + "(x));"});
  expectRight({C}, plainSubjects());
}

} // namespace
