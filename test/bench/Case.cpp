//===- Case.cpp - What is benchmarked, and on which inputs ----------------===//

#include "bench/Case.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Parallel.h"

#include <cstring>
#include <random>

using namespace llvm;

namespace hb::bench {

static Scalar scalarOfLetter(char Letter) {
  if (Letter == 'I')
    return scalar::Int;
  if (Letter == 'F')
    return scalar::Float;
  return Letter == 'U' ? scalar::UShort : scalar::Half;
}

static Scalar scalarNamed(std::string_view Name) {
  return *find_if(scalar::All, [&](const Scalar &S) { return S.Name == Name; });
}

static Case mathCase(const Reference &Row) {
  auto [Letters, Stored] = StringRef(Row.Shape).drop_front(2).split('P');
  Case C{
      .Id = std::string(Row.Name),
      .Title = std::string(Row.Name),
      .Family = std::string(Row.Family),
      .Result = scalarOfLetter(Row.Shape.front()),
      .Arguments = {},
      .StoredSize = Stored.empty() ? 0 : scalarOfLetter(Stored[0]).Size,
      .Low = Row.Low,
      .High = Row.High,
      .Evaluate = [&Row](const Operands &X) { return Row.Evaluate(X).Value; }};
  for (char Letter : Letters)
    C.Arguments.push_back(scalarOfLetter(Letter));
  return C;
}

static Case conversionCase(const std::string &To, const std::string &Suffix,
                           const std::string &From, double Low, double High) {
  Scalar Result = scalarNamed(To);
  Scalar Source = scalarNamed(From);
  Rounding Mode =
      StringSwitch<Rounding>(Suffix)
          .EndsWith("_rte", Rounding::NearestEven)
          .EndsWith("_rtz", Rounding::TowardZero)
          .EndsWith("_rtp", Rounding::Upward)
          .EndsWith("_rtn", Rounding::Downward)
          .Default(Result.Class == Scalar::Floating ? Rounding::NearestEven
                                                    : Rounding::TowardZero);
  std::string Function = "convert_" + To + Suffix;
  return {.Id = Function + "_" + From,
          .Title = Function + "(" + From + ")",
          .Family = "Conversion",
          .Result = Result,
          .Arguments = {Source},
          .StoredSize = 0,
          .Low = Low,
          .High = High,
          .Evaluate = [=](const Operands &X) {
            return convertTo(Result, valueOf(Source, X[0]), Mode);
          }};
}

std::vector<Case> allCases() {
  std::vector<Case> Cases;
  for (const Reference &Row : references())
    if (Row.Family != "Common" && Row.Family != "Relational")
      Cases.push_back(mathCase(Row));
#define HB_CONVERSION(To, Suffix, From, Low, High)                             \
  Cases.push_back(conversionCase(#To, #Suffix, #From, Low, High));
#include "bench/conversions.def"
  return Cases;
}

Case baselineCase() {
  Case C = conversionCase("half", "", "half", -100, 100);
  C.Id = "baseline";
  return C;
}

unsigned Case::traffic() const {
  unsigned Bytes = Result.Size + StoredSize;
  for (const Scalar &Type : Arguments)
    Bytes += Type.Size;
  return Bytes;
}

namespace {

/// Draws arguments. The standard fixes the engine's output but not that of its
/// distributions, so those are not used.
class Sampler {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must be comparable.
  explicit Sampler(const Case &C) : C(C) {}

  Operands inRange() {
    Operands X = {};
    for (size_t I = 0; I != C.Arguments.size(); ++I)
      X[I] = isExponent(I) ? uniform(scalar::Int, -8.5, 8.5)
                           : uniform(C.Arguments[I], C.Low, C.High);
    return X;
  }

  /// Any bit patterns, except that a case of positive arguments stays so.
  Operands anywhere() {
    Operands X = inRange();
    for (size_t I = 0; I != C.Arguments.size(); ++I)
      if (!isExponent(I))
        X[I] = Engine() & C.Arguments[I].mask();
    if (C.Low > 0)
      X[0] &= ~C.Arguments[0].signBit();
    return X;
  }

private:
  bool isExponent(size_t I) const {
    return I != 0 && C.Arguments[I] == scalar::Int;
  }

  uint64_t uniform(const Scalar &Type, double Low, double High) {
    while (true) {
      double Fraction = double(Engine()) * 0x1p-64;
      uint64_t Bits = convertTo(Type, Low + (Fraction * (High - Low)));
      if (valueOf(Type, Bits) != 0)
        return Bits;
    }
  }

  const Case &C;
  std::mt19937_64 Engine;
};

} // namespace

static Inputs pack(const Case &C, const std::vector<Operands> &Rows) {
  Inputs Columns;
  for (size_t I = 0; I != C.Arguments.size(); ++I) {
    size_t Size = C.Arguments[I].Size;
    std::vector<char> &Column = Columns.emplace_back(Rows.size() * Size);
    for (size_t Row = 0; Row != Rows.size(); ++Row)
      std::memcpy(&Column[Row * Size], &Rows[Row][I], Size);
  }
  return Columns;
}

Inputs Case::timingInputs(size_t Count) const {
  Sampler Draw(*this);
  std::vector<Operands> Rows(Count);
  for (Operands &X : Rows)
    X = Draw.inRange();
  return pack(*this, Rows);
}

AccuracyCheck::AccuracyCheck(const Case &C)
    : Result(C.Result), Wanted(SampleSize), Counts(SampleSize, true) {
  bool Exhaustive = C.Arguments.size() == 1 && C.Arguments[0].Size <= 2;
  Sampler Draw(C);
  std::vector<Operands> Rows(SampleSize);
  for (size_t Row = 0; Row != SampleSize; ++Row) {
    if (Exhaustive)
      Rows[Row][0] = Row & C.Arguments[0].mask();
    else
      Rows[Row] = Row % 2 == 0 ? Draw.inRange() : Draw.anywhere();
    for (size_t I = 0; I != C.Arguments.size(); ++I)
      if (!std::isfinite(valueOf(C.Arguments[I], Rows[Row][I])))
        Counts[Row] = false;
  }
  Packed = pack(C, Rows);
  parallelFor(0, SampleSize,
              [&](size_t Row) { Wanted[Row] = C.Evaluate(Rows[Row]); });
}

int64_t AccuracyCheck::countWrong(const char *Results) const {
  int64_t Wrong = 0;
  for (size_t Row = 0; Row != SampleSize; ++Row) {
    uint64_t Bits = 0;
    std::memcpy(&Bits, Results + (Row * Result.Size), Result.Size);
    double Got = valueOf(Result, Bits);
    double Right = valueOf(Result, Wanted[Row]);
    if (Counts[Row] && Got != Right && !(std::isnan(Got) && std::isnan(Right)))
      ++Wrong;
  }
  return Wrong;
}

} // namespace hb::bench
