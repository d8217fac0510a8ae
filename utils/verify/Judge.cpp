//===- Judge.cpp - Comparing a probe's results with the expected ones -----===//

#include "verify/Judge.h"

#include "verify/Bounds.h"

#include <cinttypes>
#include <cstdio>

namespace hb {

constexpr size_t MostExamples = 4;

void Tally::merge(const Tally &Other) {
  Inputs = std::max(Inputs, Other.Inputs);
  IsComplete |= Other.IsComplete;
  IsApproximate |= Other.IsApproximate;
  Results += Other.Results;
  Wrong += Other.Wrong;
  Breaches += Other.Breaches;
  WorstUlps = std::max(WorstUlps, Other.WorstUlps);
  for (const std::string &Example : Other.Examples)
    if (Examples.size() < MostExamples &&
        std::ranges::find(Examples, Example) == Examples.end())
      Examples.push_back(Example);
}

/// Calls \p Visit for the lanes that differ. Any two quiet NaNs are alike,
/// unless \p Strictly is set.
template <typename Fn>
static void forEachMismatch(const Column &Got, const Column &Wanted,
                            size_t Lanes, bool Strictly, Fn Visit) {
  const Scalar &Type = Got.type();
  const uint64_t Quiet = Type.Class == Scalar::Floating && !Strictly
                             ? convertTo(Type, NAN)
                             : Type.mask();
  Got.withLaneType([&]<typename T>(T) {
    auto Differs = [A = Got.as<T>(), B = Wanted.as<T>(),
                    Q = T(Quiet)](size_t I) {
      return T((A[I] != B[I]) & (T(A[I] & B[I] & Q) != Q));
    };
    for (size_t First = 0; First < Lanes; First += LaneMultiple) {
      // Without an early exit this vectorizes, and most runs have no mismatch.
      T Any = 0;
      for (size_t I = First; I < First + LaneMultiple; ++I)
        Any |= Differs(I);
      for (size_t I = First; Any && I < std::min(First + LaneMultiple, Lanes);
           ++I)
        if (Differs(I))
          Visit(I);
    }
  });
}

/// The error of \p Got. An infinity stands one step past the largest value.
static double errorInUlps(const Scalar &Type, double Got, double Exact) {
  if (std::isnan(Got) || std::isnan(Exact))
    return std::isnan(Got) && std::isnan(Exact) ? 0 : INFINITY;
  if (Type.Class != Scalar::Floating)
    return std::fabs(Got - Exact);
  const double Limit = Type == scalar::Half ? 0x1p16 : 0x1p128;
  return std::fabs(std::clamp(Got, -Limit, Limit) -
                   std::clamp(Exact, -Limit, Limit)) /
         ulpOf(Type, Exact);
}

static std::string show(const Column &Values, size_t Lane) {
  char Text[64];
  std::snprintf(Text, sizeof(Text), "0x%0*" PRIx64 " (%.10g)",
                int(2 * Values.type().Size), Values[Lane], Values.value(Lane));
  return Text;
}

static void recordBreach(const Trial &T, size_t Lane, size_t Result,
                         const std::string &Expectation, const Batch &Wanted,
                         Tally &Score) {
  ++Score.Breaches;
  if (Score.Examples.size() == MostExamples)
    return;
  // A geometric function's result depends on all lanes of its arguments.
  const size_t Position = Lane % T.Tried.Width;
  const bool ShowAll = T.Owner.Family == "geometric";
  std::string Text =
      T.Tried.Call + ", lane " + std::to_string(Position) + ", of";
  for (size_t I = 0; I < T.Arguments.Used; ++I) {
    Text += I == 0 ? "" : ",";
    for (size_t K = 0; K < T.Tried.Width; ++K)
      if (ShowAll || K == Position)
        Text += " " + show(T.Arguments[I], Lane - Position + K);
  }
  Score.Examples.push_back(Text + (Result == 0 ? ": got " : ": stored ") +
                           show(T.Got[Result], Lane) + ", " + Expectation +
                           " " + show(Wanted[Result], Lane));
}

static bool isFiniteLane(const Batch &Values, size_t First, size_t Count) {
  for (size_t I = 0; I < Values.Used; ++I)
    for (size_t Lane = First; Lane < First + Count; ++Lane)
      if (!std::isfinite(Values[I].value(Lane)))
        return false;
  return true;
}

/// Whether the rules overlook this difference altogether.
static bool isOverlooked(const Trial &T, const Batch &Wanted, size_t Lane,
                         size_t Result) {
  const double Got = T.Got[Result].value(Lane);
  const double Right = Wanted[Result].value(Lane);
  // The specification takes any NaN, and more than 7 bits of remquo's quotient.
  if (T.Under.Terms == Contract::Specification &&
      ((std::isnan(Got) && std::isnan(Right)) ||
       (T.Tried.Function == "remquo" && Result == 1 &&
        std::fmod(Got, 128) == Right)))
    return true;
  if (T.Under.FlushesFloats && T.Arguments[0].type() == scalar::Float &&
      isDenormalFloat(T.Arguments[0].value(Lane)))
    return true;
  if (!T.Under.FiniteOnly)
    return false;
  const size_t Span = T.Owner.Family == "geometric" ? T.Tried.Width : 1;
  return Got == Right || !isFiniteLane(Wanted, Lane, 1) ||
         !isFiniteLane(T.Arguments, Lane / Span * Span, Span);
}

void Trial::judge(const Batch &Wanted, Tally &Score) const {
  Score.Results += Lanes * Got.Used;
  for (size_t I = 0; I < Got.Used; ++I)
    forEachMismatch(
        Got[I], Wanted[I], Lanes, Owner.PassesBits, [&](size_t Lane) {
          if (isOverlooked(*this, Wanted, Lane, I))
            return;
          const auto [Exact, Ulps] =
              (Owner.Allow ? Owner.Allow(Under.Terms, Arguments, Lane, I)
                           : std::nullopt)
                  .value_or(Allowance{Wanted[I].value(Lane), 0});
          if (std::isinf(Ulps))
            return;
          const double Error =
              errorInUlps(Got[I].type(), Got[I].value(Lane), Exact);
          // Two NaNs get here only if one is signalling or has the wrong bits.
          const bool IsBreach = Ulps == 0 || Error > Ulps || std::isnan(Exact);
          if (IsBreach || !Owner.IsApproximate)
            ++Score.Wrong;
          if (IsBreach)
            recordBreach(*this, Lane, I, "wanted", Wanted, Score);
          // Flushing a denormal float, where allowed, is not an error to
          // measure.
          if (IsBreach || Got[I].type() != scalar::Float ||
              Got[I].value(Lane) != 0)
            Score.WorstUlps = std::max(Score.WorstUlps, Error);
        });
}

void Trial::compare(const Batch &Other, const std::string &Origin,
                    Tally &Score) const {
  forEachMismatch(Got[0], Other[0], Lanes, false, [&](size_t Lane) {
    if (isOverlooked(*this, Other, Lane, 0))
      return;
    ++Score.Wrong;
    recordBreach(*this, Lane, 0, "but " + Origin + " gave", Other, Score);
  });
}

} // namespace hb
