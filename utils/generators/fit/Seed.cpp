//===- Seed.cpp - First values for the constants --------------------------===//

#include "generators/fit/Seed.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace hb::fit {

static constexpr unsigned NodeCount = 96;
static constexpr unsigned ReweightingRounds = 8;

namespace {

/// An unknown of P(x) / Q(x): the coefficient of x^Power in P or in Q.
struct Term {
  bool InDenominator;
  unsigned Power;
};

struct Node {
  Real X, Value, Weight;
  Real Denominator = 1;
};

/// The normal equations, with the right-hand side as the last column.
using Matrix = std::vector<std::vector<Real>>;

} // namespace

static std::vector<Node> chebyshevNodes(const Goal &G) {
  std::vector<Node> Nodes;
  for (unsigned I = 0; I < NodeCount; ++I) {
    Real Share = (1 - cos(mpfr::const_pi() * (I + 0.5) / NodeCount)) / 2;
    if (G.Spacing)
      Share = G.Spacing(Share);
    const Real X = G.Low + Share * (Real(G.High) - G.Low);
    const Real Value = G.Value(X);
    Nodes.push_back({X, Value, G.Weight ? G.Weight(X) : 1 / Value});
  }
  return Nodes;
}

/// Sets up P - f Q = 0 with Q(0) = \p First, weighted by the previous Q (Loeb's
/// method), and eliminates from the last unknown to the first. Row I then gives
/// the best value of unknown I for any values of those before it.
static Matrix triangularEquations(ArrayRef<Term> Terms, ArrayRef<Node> Nodes,
                                  double First) {
  const size_t Size = Terms.size();
  Matrix M(Size, std::vector<Real>(Size + 1));
  for (const Node &N : Nodes) {
    const Real Weight = N.Weight / N.Denominator;
    std::vector<Real> Row;
    for (const Term &T : Terms)
      Row.push_back(pow(N.X, T.Power) * (T.InDenominator ? -N.Value : 1) *
                    Weight);
    Row.push_back(First * N.Value * Weight);
    for (size_t I = 0; I < Size; ++I)
      for (size_t J = 0; J <= Size; ++J)
        M[I][J] += Row[I] * Row[J] / NodeCount;
  }
  for (size_t Pivot = Size; Pivot-- > 0;) {
    for (size_t I = 0; I < Pivot; ++I) {
      const Real Factor = M[I][Pivot] / M[Pivot][Pivot];
      for (size_t J = 0; J <= Size; ++J)
        M[I][J] -= Factor * M[Pivot][J];
    }
  }
  return M;
}

/// Solves for the unknowns in order, and passes each through \p Round first, so
/// that the later ones make up for its rounding.
template <typename Fn>
static std::vector<Real> solve(const Matrix &M, Fn Round) {
  std::vector<Real> Values;
  for (size_t I = 0; I < M.size(); ++I) {
    Real Sum = M[I].back();
    for (size_t J = 0; J < I; ++J)
      Sum -= M[I][J] * Values[J];
    Values.push_back(Round(I, Sum / M[I][I]));
  }
  return Values;
}

/// Updates the denominators, and returns the largest weighted error.
static Real evaluate(ArrayRef<Term> Terms, ArrayRef<Real> Values,
                     MutableArrayRef<Node> Nodes, double First) {
  Real Worst = 0;
  for (Node &N : Nodes) {
    Real Numerator = 0;
    N.Denominator = First;
    for (size_t I = 0; I < Terms.size(); ++I)
      (Terms[I].InDenominator ? N.Denominator : Numerator) +=
          Values[I] * pow(N.X, Terms[I].Power);
    Worst = max(Worst, abs((Numerator / N.Denominator - N.Value) * N.Weight));
  }
  return Worst;
}

size_t Seeder::add(const Coefficient &C) {
  Result.Coefficients.push_back(C);
  return Result.Coefficients.size() - 1;
}

void Seeder::declare(const Twine &Name, const Twine &Comment,
                     Variable::Kind Form, std::vector<size_t> Entries) {
  Result.Variables.push_back({(Result.Builtin + "_" + Name).str(),
                              Comment.str(), Form, std::move(Entries)});
}

Seeder::Fit Seeder::fit(const Goal &G, unsigned Top, unsigned Bottom,
                        unsigned Precise) {
  std::vector<Term> Terms;
  for (unsigned Power = 0; Power <= std::max(Top, Bottom); ++Power) {
    if (Power <= Top)
      Terms.push_back({false, Power});
    if (Power > 0 && Power <= Bottom)
      Terms.push_back({true, Power});
  }

  std::vector<Node> Nodes = chebyshevNodes(G);
  const double First = Bottom ? CommonFactor : 1;
  Matrix M;
  Real Error;
  for (unsigned Round = 0; Round < (Bottom ? ReweightingRounds : 1); ++Round) {
    M = triangularEquations(Terms, Nodes, First);
    Error = evaluate(Terms, solve(M, [](size_t, const Real &X) { return X; }),
                     Nodes, First);
  }
  const std::vector<Real> Values = solve(M, [&](size_t I, const Real &X) {
    return Coefficient{.IsPrecise = I < Precise}.round(X.toDouble());
  });

  Fit F;
  if (Bottom)
    F.Denominator.push_back(add({.Value = First}));
  // Below the noise of the evaluation, a smaller error buys nothing.
  const Real Tolerance = max(Error, Real(Precise ? 0x1p-40 : 0x1p-24));
  for (size_t I = 0; I < Terms.size(); ++I) {
    Coefficient C{Values[I].toDouble(), (Tolerance / sqrt(M[I][I])).toDouble(),
                  I < Precise};
    for (size_t J = 0; J < I; ++J)
      C.Pull.push_back((-M[I][J] / M[I][I]).toDouble());
    (Terms[I].InDenominator ? F.Denominator : F.Numerator).push_back(add(C));
  }
  raw_string_ostream(F.Comment)
      << G.Formula
      << format(" on [%.4g, %.4g], to about 2^%ld.", G.Low, G.High,
                log2(Error).toLong(MPFR_RNDN));
  return F;
}

double Seeder::threshold(StringRef Name, StringRef Definition, double Value) {
  Result.Thresholds.push_back(
      {(Result.Builtin + "_" + Name).str(), Definition.str(), Value});
  return Value;
}

void Seeder::scalar(StringRef Name, StringRef Comment, const Real &Value,
                    double Leeway) {
  const double Nearest = Value.toFloat();
  declare(Name, Comment, Variable::Scalar,
          {add({Nearest, std::abs(Nearest) * Leeway})});
}

void Seeder::terms(StringRef Name, StringRef Comment,
                   ArrayRef<Coefficient> Entries) {
  std::vector<size_t> Indices;
  for (Coefficient C : Entries) {
    C.Value = C.round(C.Value);
    Indices.push_back(add(C));
  }
  declare(Name, Comment, Variable::Polynomial, Indices);
}

void Seeder::polynomial(StringRef Name, const Goal &G, unsigned Degree) {
  const Fit F = fit(G, Degree, 0, 0);
  declare(Name, F.Comment, Variable::Polynomial, F.Numerator);
}

void Seeder::fixedPolynomial(StringRef Name, const Goal &G, unsigned Degree) {
  polynomial(Name, G, Degree);
  for (const size_t Entry : Result.Variables.back().Entries)
    Result.Coefficients[Entry].Step = 0;
}

void Seeder::precisePolynomial(StringRef Name, const Goal &G, unsigned Degree,
                               unsigned Precise) {
  Fit F = fit(G, Degree, 0, Precise);
  declare(Name + "_high", F.Comment, Variable::Polynomial, F.Numerator);
  F.Numerator.resize(Precise);
  declare(Name + "_low", "The second floats of its leading terms.",
          Variable::LowParts, F.Numerator);
}

void Seeder::rational(const Goal &G, unsigned Degree) {
  const Fit F = fit(G, Degree / 2, Degree - (Degree / 2), 0);
  declare("numerator", F.Comment, Variable::Polynomial, F.Numerator);
  declare("denominator", "Its denominator.", Variable::Polynomial,
          F.Denominator);
}

} // namespace hb::fit
