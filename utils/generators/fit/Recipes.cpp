//===- Recipes.cpp - What each builtin's constants approximate ------------===//
//
// The comment at the top of each builtin's source derives its approximation.
// Here, z stands for the square of the reduced argument.
//
//===----------------------------------------------------------------------===//

#include "generators/fit/Recipes.h"

#include "generators/fit/Seed.h"

#include "llvm/ADT/STLExtras.h"

#include <numbers>

using namespace llvm;

namespace hb::fit {

Constants Recipe::seed(unsigned AtDegree, unsigned Variant) const {
  Constants Result{Builtin};
  Seeder S(Result, 1 + (double(Variant) / Variants));
  Declare(S, AtDegree);
  return Result;
}

using Declarations = decltype(Recipe::Declare);

// The ends of the intervals need no more precision than double's.
static constexpr double Pi = std::numbers::pi;
static constexpr double Sqrt2 = std::numbers::sqrt2;

static Real pi() { return mpfr::const_pi(); }
static Real ln2() { return mpfr::const_log2(); }

/// Makes a Function of a formula in X.
#define FORMULA(Expression) [=](const Real &X) -> Real { return Expression; }

/// f(x) / x as a function of z = x^2, for |x| up to \p Limit.
static Goal odd(const std::string &Formula, const Function &F, double Limit) {
  return {Formula + " / x in x^2", FORMULA(F(sqrt(X)) / sqrt(X)), 0,
          Limit * Limit};
}

static Goal sine() { return odd("sin(x)", FORMULA(sin(X)), Pi / 2); }
static Goal sineTail() {
  return {"(sin(x) - x) / x^3 in x^2",
          FORMULA((sin(sqrt(X)) / sqrt(X) - 1) / X), 0, Pi * Pi / 4,
          FORMULA(X * sqrt(X) / sin(sqrt(X)))};
}

static Goal sinpi() { return odd("sin(pi x)", FORMULA(sin(pi() * X)), 0.5); }
static Goal tangent() { return odd("tan(x)", FORMULA(tan(X)), Pi / 4); }
static Goal exp2() { return {"2^x", FORMULA(exp2(X)), -0.5, 0.5}; }

static Goal exp2m1(double Low = -0.5, double High = 0.5) {
  return {"(2^x - 1) / x", FORMULA((exp2(X) - 1) / X), Low, High,
          FORMULA((abs(X) + 0.125) / exp2(X))};
}

static Goal reflectionSine() {
  return odd("sin(pi x) / pi", FORMULA(sin(pi() * X) / pi()), 0.5);
}

static Goal logarithm(const std::string &Name, const Real &Scale) {
  return {Name + "(1 + x) / x", FORMULA(Scale * log2(1 + X) / X),
          (Sqrt2 / 2) - 1, Sqrt2 - 1};
}

static Declarations polynomial(const Goal &G) {
  return [=](Seeder &S, unsigned Degree) { S.polynomial("poly", G, Degree); };
}

static Declarations rational(const Goal &G) {
  return [=](Seeder &S, unsigned Degree) { S.rational(G, Degree); };
}

/// For a hardware kernel, the degree is one less than the number of its tuning
/// terms. \p Shift is added to the exponent.
static void expKernel(Seeder &S, Kernels K, unsigned Degree, int Shift = 0) {
  const Goal Shifted = {"2^(x - " + std::to_string(-Shift) + ")",
                        FORMULA(exp2(X + Shift)), -0.5, 0.5};
  if (K == Kernels::Polynomial)
    S.polynomial("kernel", Shift ? Shifted : exp2(), Degree);
  else
    S.terms("kernel", "Tuning for ex2.",
            ArrayRef<Coefficient>({{double(Shift), 0x1p-23}, {1, 0x1p-24}})
                .take_front(Degree + 1));
}

static void logKernel(Seeder &S, Kernels K, const std::string &Name,
                      const Real &Scale, unsigned Degree) {
  if (Scale != 1)
    S.scalar("scale", Name + "(2).", Scale);
  if (K == Kernels::Polynomial)
    S.polynomial("kernel", logarithm(Name, Scale), Degree);
  else
    S.terms("kernel", "Tuning for lg2.",
            ArrayRef<Coefficient>({{0x1p-27, 0x1p-26}, {0x1p-27, 0x1p-25}})
                .take_front(Degree + 1));
}

static void smallArguments(Seeder &S, double Limit, const Goal &G,
                           unsigned Degree) {
  S.scalar("small", "Where the polynomial takes over.", Limit, 0);
  S.polynomial("poly", G, Degree);
}

static void tinyArguments(Seeder &S, double Limit) {
  S.scalar("small", "Below this, the result rounds to x.", Limit, 0);
  S.terms("poly", "1.", {Coefficient{1}});
}

static Declarations exponential(Kernels K, const std::string &Base,
                                const Real &Scale) {
  return [=](Seeder &S, unsigned Degree) {
    if (Scale != 1)
      S.scalar("scale", "log2(" + Base + ").", Scale);
    expKernel(S, K, Degree);
  };
}

static Declarations logarithm(Kernels K, const std::string &Name,
                              const Real &Scale) {
  return
      [=](Seeder &S, unsigned Degree) { logKernel(S, K, Name, Scale, Degree); };
}

static void hyperbolic(Seeder &S, unsigned Degree) {
  S.scalar("scale", "log2(e).", 1 / ln2());
  S.polynomial(
      "even",
      {"cosh(x log 2) / 2 in x^2", FORMULA(cosh(sqrt(X) * ln2()) / 2), 0, 0.25},
      Degree - (Degree / 2));
  S.polynomial("odd",
               odd("sinh(x log 2) / 2", FORMULA(sinh(X * ln2()) / 2), 0.5),
               Degree / 2);
}

static void expm1(Seeder &S, unsigned Degree) {
  S.scalar("scale", "log2(e).", 1 / ln2());
  S.polynomial("poly", exp2m1(), Degree);
}

/// asinh and atanh. The hardware's logarithm has an absolute error, which takes
/// a wider range for the polynomial; the degree is then that one's.
static Declarations inverseHyperbolic(Kernels K, const std::string &Name,
                                      const Function &F, const std::string &Log,
                                      const Real &Scale, double Tiny) {
  return [=](Seeder &S, unsigned Degree) {
    logKernel(S, K, Log, Scale, K == Kernels::Hardware ? 1 : Degree);
    if (K == Kernels::Hardware)
      smallArguments(S, 0.5, odd(Name + "(x)", F, 0.5), Degree);
    else
      tinyArguments(S, Tiny);
  };
}

static Declarations log1p(Kernels K) {
  return [=](Seeder &S, unsigned Degree) {
    logKernel(S, K, "log", ln2(), K == Kernels::Hardware ? 1 : Degree);
    if (K == Kernels::Hardware) {
      smallArguments(S, 0.25,
                     {"log(1 + x) / x", FORMULA(log1p(X) / X), -0.25, 0.25},
                     Degree);
      return;
    }
    tinyArguments(S, 0x1p-11);
  };
}

/// \p Unit is the number of radians in the result's unit.
static Declarations arcsine(const std::string &Name, const Real &Unit) {
  return polynomial({Name + "(sqrt(1 - x^2)) / sqrt(1 - x^2)",
                     FORMULA(acos(X) / sqrt(1 - X * X) / Unit), 0, 1});
}

static Declarations arccosine(const std::string &Name, const Real &Unit) {
  return [=](Seeder &S, unsigned Degree) {
    S.polynomial("poly",
                 {Name + "(x) / sqrt(1 - x)",
                  FORMULA(acos(X) / sqrt(1 - X) / Unit), 0, 1},
                 Degree);
    S.scalar("straight_angle", "Half a turn.", pi() / Unit);
  };
}

static Declarations arctangent(const std::string &Name, const Real &Unit) {
  return [=](Seeder &S, unsigned Degree) {
    const double Limit = S.threshold("limit",
                                     "The least power of two at which atan and "
                                     "atanpi round to a quarter turn.",
                                     4096);
    S.rational({.Formula = Name + "(x) / x",
                .Value = FORMULA(atan(X) / Unit / X),
                .Low = 0,
                .High = Limit,
                .Spacing = FORMULA(tan(X * atan(Real(Limit))) / Limit)},
               Degree);
  };
}

/// An odd function that tends to 1.
static Declarations saturating(const std::string &Formula, const Function &F,
                               double Limit) {
  return [=](Seeder &S, unsigned Degree) {
    S.threshold("limit", "The least multiple of 1/32 whose result rounds to 1.",
                Limit);
    S.rational(odd(Formula, F, Limit), Degree);
  };
}

static Declarations angle(const std::string &Name, const Real &Unit) {
  return [=](Seeder &S, unsigned Degree) {
    S.precisePolynomial("poly",
                        odd(Name + "(x)", FORMULA(atan(X) / Unit), Sqrt2 - 1),
                        Degree, 1);
  };
}

static void power(Seeder &S, unsigned Degree) {
  const double Limit = 3 - (2 * Sqrt2);
  S.precisePolynomial("log",
                      {"(atanh(x) - x) / x^3 in x^2",
                       FORMULA((atanh(sqrt(X)) / sqrt(X) - 1) / X), 0,
                       Limit * Limit, FORMULA(X * Limit)},
                      Degree, 1);
  S.fixedPolynomial("exp", exp2(), 3);
  S.scalar("gain", "Sets how close to a tie counts as one.", 0x1p16, 0.5);
}

static void tanpi(Seeder &S, unsigned Degree) {
  const double Factor = S.commonFactor();
  S.scalar("factor", "c, which cancels in the quotient.", Factor, 0);
  S.polynomial("poly",
               odd("c (1/4 - x^2) tan(pi x)",
                   FORMULA(Factor * (0.25 - X * X) * tan(pi() * X)), 0.5),
               Degree);
}

static Declarations erfc(Kernels K) {
  return [=](Seeder &S, unsigned Degree) {
    const double Limit = S.threshold("limit",
                                     "The least integer whose result rounds to "
                                     "0, and whose negative gives 2.",
                                     4);
    // An error in the exponent is a relative one in the result, and matters
    // less once that is subnormal.
    S.polynomial(
        "poly",
        {"log2(erfc(x)) / x", FORMULA(log2(erfc(X)) / X), 0, Limit,
         FORMULA(ln2() * (X + 0.125) * min(Real(1), erfc(X) * 0x1p14))},
        Degree);
    expKernel(S, K, 5);
    S.scalar("one", "1, tuned for the reflection.", 1, 0x1p-23);
  };
}

static Declarations tgamma(Kernels K) {
  return [=](Seeder &S, unsigned Degree) {
    const double Limit = S.threshold("limit",
                                     "The least integer beyond which gamma(x) "
                                     "overflows and gamma(-x) rounds to 0.",
                                     13);
    S.rational(
        {"log2(gamma(1 + x)) / x", FORMULA(lngamma(1 + X) / ln2() / X), 0,
         Limit,
         FORMULA(ln2() * (X + 0.125) * min(Real(1), 0x1p18 / gamma(1 + X)))},
        Degree);
    expKernel(S, K, 5);
    S.polynomial("sine", reflectionSine(), 4);
  };
}

static Declarations lgamma(Kernels K) {
  return [=](Seeder &S, unsigned Degree) {
    const double Large = S.threshold(
        "large",
        "Where Stirling's series takes over from the rational function.", 8);
    S.rational({"lgamma(x) / ((x - 1) (x - 2))",
                FORMULA(lngamma(X) / (X - 1) / (X - 2)), 1, Large},
               Degree);
    S.polynomial("stirling",
                 {"Stirling's remainder in 1 / x",
                  FORMULA(lngamma(1 / X) + (1 / X - 0.5) * log(X) + 1 / X), 0,
                  1 / Large, FORMULA(1 / lngamma(1 / X))},
                 1);
    logKernel(S, K, "log", ln2(), K == Kernels::Hardware ? 1 : 8);
    S.polynomial("sine", reflectionSine(), 4);
  };
}

static Declarations scale(const std::string &Formula, const Real &Value) {
  return [=](Seeder &S, unsigned) { S.scalar("scale", Formula + ".", Value); };
}

/// Where an activation's tail has died away.
static double tailLimit(Seeder &S, double Limit) {
  return S.threshold(
      "limit", "The least multiple of 1/4 whose negative's result rounds to 0.",
      Limit);
}

/// An activation that is a quotient of sums of e^x and \p Term.
static Declarations logistic(Kernels K, double Limit, const std::string &Name,
                             int Term) {
  return [=](Seeder &S, unsigned Degree) {
    tailLimit(S, Limit);
    exponential(K, "e", 1 / ln2())(S, Degree);
    S.scalar(Name, std::to_string(Term) + ", tuned for the denominator.", Term,
             0x1p-23);
  };
}

static Declarations geluTanh(Kernels K) {
  return [=](Seeder &S, unsigned Degree) {
    const double Limit = tailLimit(S, 5.5);
    S.polynomial("poly",
                 {"2 log2(e) u / x in x^2",
                  FORMULA(sqrt(8 / pi()) / ln2() * (1 + X * 44715 / 1000000)),
                  0, Limit * Limit},
                 1);
    expKernel(S, K, Degree);
    S.scalar("one", "1, tuned for the denominator.", 1, 0x1p-23);
  };
}

static Declarations gelu(Kernels K) {
  return [=](Seeder &S, unsigned Degree) {
    const Function Tail = FORMULA(erfc(X / sqrt(Real(2))));
    // The weight is as for erfc.
    S.polynomial("poly",
                 {"log2(erfc(x / sqrt 2)) / x", FORMULA(log2(Tail(X)) / X), 0,
                  tailLimit(S, 5.75),
                  FORMULA(ln2() * (X + 0.125) *
                          min(Real(1), (X + 1) * Tail(X) * 0x1p13))},
                 Degree);
    expKernel(S, K, K == Kernels::Hardware ? 0 : 5, -1);
  };
}

static Declarations softplus(Kernels K) {
  return [=](Seeder &S, unsigned Degree) {
    tailLimit(S, 17.5);
    exponential(K, "e", 1 / ln2())(S, K == Kernels::Hardware ? 0 : 5);
    S.polynomial("poly", {"log(1 + x) / x", FORMULA(log1p(X) / X), 0, 1},
                 Degree);
  };
}

/// The positive y with erf(y) = X, by Newton's method.
static Real inverseErf(const Real &X) {
  Real Y = 0;
  for (Real Step = 1; Step > 0x1p-100; Y += Step)
    Step = (X - erf(Y)) * exp(Y * Y) * sqrt(pi()) / 2;
  return Y;
}

static Declarations erfinv(Kernels K) {
  return [=](Seeder &S, unsigned Degree) {
    logKernel(S, K, "log2", 1, K == Kernels::Hardware ? 0 : 6);
    // Few halves are close to 1, so an error costs less there.
    S.polynomial("poly",
                 {"erfinv(x) / x in log2(1 - x^2)",
                  FORMULA(inverseErf(sqrt(1 - exp2(X))) / sqrt(1 - exp2(X))),
                  -10, 0, FORMULA(exp2(X * 0.75))},
                 Degree);
  };
}

/// The builtins whose constants serve every target.
static std::vector<Recipe> sharedRecipes() {
  return {
      {"degrees", 0, scale("180 / pi", 180 / pi())},
      {"half_exp2", 2, polynomial(exp2m1(0, 1))},
      {"half_log2", 4, polynomial(logarithm("log2", 1))},
      {"half_powr", 6, polynomial(logarithm("log2", 1))},
      {"half_sin", 2, polynomial(sine())},
      {"half_tan", 3, polynomial(tangent())},
      {"radians", 0, scale("pi / 180", pi() / 180)},
      {"approx_atan", 7, polynomial(odd("atan(x)", FORMULA(atan(X)), 1))},
      {"approx_exp2", 5, polynomial(exp2())},
      {"approx_log2", 7, polynomial(logarithm("log2", 1))},
  };
}

std::vector<Recipe> recipes(Kernels K) {
  Real::set_default_prec(Seeder::Precision);
  const bool Hardware = K == Kernels::Hardware;
  const unsigned ExpDegree = Hardware ? 0 : 5;
  const unsigned LogDegree = Hardware ? 0 : 6;
  std::vector<Recipe> All = {
      {"acos", 6, arccosine("acos", 1)},
      {"acosh", LogDegree, logarithm(K, "log", ln2())},
      {"acospi", 6, arccosine("acospi", pi())},
      {"asin", 6, arcsine("asin", 1)},
      {"asinh", Hardware ? 3U : 6U,
       inverseHyperbolic(K, "asinh", FORMULA(asinh(X)), "log", ln2(),
                         0x1.6p-5)},
      {"asinpi", 6, arcsine("asinpi", pi())},
      {"atan", 9, arctangent("atan", 1)},
      {"atan2", 5, angle("atan", 1)},
      {"atan2pi", 5, angle("atanpi", pi())},
      {"atanh", Hardware ? 4U : 6U,
       inverseHyperbolic(K, "atanh", FORMULA(atanh(X)), "0.5 log", ln2() / 2,
                         0x1.bp-6)},
      {"atanpi", 9, arctangent("atanpi", pi())},
      {"cbrt", 4,
       polynomial({"(1 + x)^(-2/3)", FORMULA(pow(1 + X, Real(-2) / 3)), -0.005,
                   0.275})},
      {"cos", 3, polynomial(sineTail())},
      {"cosh", 4, hyperbolic},
      {"cospi", 4, polynomial(sinpi())},
      {"erf", 7, saturating("erf(x)", FORMULA(erf(X)), 2.625)},
      {"erfc", 8, erfc(K)},
      {"erfinv", 7, erfinv(K)},
      {"exp", ExpDegree, exponential(K, "e", 1 / ln2())},
      {"exp10", ExpDegree, exponential(K, "10", log2(Real(10)))},
      {"exp2", ExpDegree, exponential(K, "2", 1)},
      {"expm1", 4, expm1},
      {"gelu", 7, gelu(K)},
      {"gelu_tanh", ExpDegree, geluTanh(K)},
      {"lgamma", 6, lgamma(K)},
      {"log", LogDegree, logarithm(K, "log", ln2())},
      {"log10", LogDegree, logarithm(K, "log10", log10(Real(2)))},
      {"log1p", Hardware ? 6U : 7U, log1p(K)},
      {"log2", LogDegree, logarithm(K, "log2", 1)},
      {"mish", ExpDegree, logistic(K, 20.5, "two", 2)},
      {"pow", 3, power},
      {"pown", 3, power},
      {"rootn", 2, power},
      {"rsqrt", 0, [](Seeder &, unsigned) {}},
      {"sigmoid", ExpDegree, logistic(K, 17.5, "one", 1)},
      {"silu", ExpDegree, logistic(K, 20.5, "one", 1)},
      {"sin", 4, polynomial(sine())},
      {"sinh", 4, hyperbolic},
      {"sinpi", 3, polynomial(sinpi())},
      {"softplus", 7, softplus(K)},
      {"tan", 3, rational(tangent())},
      {"tanh", 6, saturating("tanh(x)", FORMULA(tanh(X)), 4.53125)},
      {"tanpi", 4, tanpi},
      {"tgamma", 8, tgamma(K)},
  };
  // The others' sources include the constants of the estimates.
  std::vector<Recipe> Ordered =
      Hardware ? std::vector<Recipe>() : sharedRecipes();
  append_range(Ordered, All);
  return Ordered;
}

} // namespace hb::fit
