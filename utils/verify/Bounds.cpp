//===- Bounds.cpp - The error that each row of builtins.def may have ------===//

#include "verify/Bounds.h"

#include <cfloat>
#include <initializer_list>

namespace hb {

double ulpOf(const Scalar &Type, double X) {
  const int Exponent = std::ilogb(X);
  if (Type == scalar::Half)
    return std::ldexp(1.0, std::clamp(Exponent, -14, 15) - 10);
  return std::ldexp(1.0, std::clamp(Exponent, -126, 127) - 23);
}

bool isDenormalFloat(double X) { return X != 0 && std::fabs(X) < FLT_MIN; }

static bool isAnyOf(const Reference &Row,
                    std::initializer_list<std::string_view> Names) {
  return std::ranges::find(Names, Row.Name) != Names.end();
}

template <typename Fn>
static bool anyArgument(const Batch &In, size_t Lane, Fn Predicate) {
  for (size_t I = 0; I < In.Used; ++I)
    if (Predicate(In[I].value(Lane)))
      return true;
  return false;
}

/// At these arguments the specification prescribes most results outright.
static bool isSpecial(double X) { return X == 0 || !std::isfinite(X); }

static Allowance forFastFunction(const Reference &Row, const Batch &In,
                                 size_t Lane, double Exact) {
  const double X = In[0].value(Lane);
  const bool IsPeriodic = isAnyOf(Row, {"half_sin", "half_cos", "half_tan"});
  if (anyArgument(In, Lane, isDenormalFloat) ||
      (IsPeriodic && std::isfinite(X) && std::fabs(X) > 0x1p16) ||
      (Row.Name == "half_powr" && X < 0))
    return Allowance::unspecified();
  if (anyArgument(In, Lane, isSpecial))
    return {Exact, 0};
  // A result that is, within its bound, denormal may be flushed to zero.
  const bool MayFlush = std::fabs(Exact) < FLT_MIN * (1 + 0x1p-10);
  return {Exact, MayFlush ? 0x1p23 + 8192 : 8192};
}

/// mix and smoothstep, which the library evaluates in float.
static Allowance forInterpolation(const Reference &Row, Contract Terms,
                                  const Batch &In, size_t Lane, double Exact) {
  const double X = In[0].value(Lane);
  const double Y = In[1].value(Lane);
  const double Z = In[2].value(Lane);
  if (Terms == Contract::Specification || !std::isfinite(X + Y + Z))
    return Allowance::unspecified();
  if (Row.Name == "smoothstep")
    return X < Y ? Allowance{Exact, 1} : Allowance::unspecified();
  // Where the terms cancel, their rounding to float shows.
  const double Noise = 0x1p-23 * (std::fabs(X * (1 - Z)) + std::fabs(Y * Z));
  return {Exact, 1 + (Noise / ulpOf(scalar::Half, Exact))};
}

/// Whether OpenCL C leaves open a result that the library defines.
static bool isLeftOpen(const Reference &Row, const Batch &In, size_t Lane,
                       size_t Result) {
  auto IsNotFinite = [](double X) { return !std::isfinite(X); };
  auto IsNonZero = [](double X) { return X != 0; };
  const double X = In[0].value(Lane);
  for (size_t I = 0; In.Used > 1 && I < In.Used; ++I)
    if (const uint64_t Bits = In[I][Lane];
        In[I].type() == scalar::Half && isHalfNaN(Bits) && !(Bits & 0x200))
      return Row.Family != "Relational"; // A signalling NaN.
  if (Row.Name == "clamp")
    return In[1].value(Lane) > In[2].value(Lane) ||
           anyArgument(In, Lane, isSpecial);
  if (isAnyOf(Row, {"max", "min"}) && anyArgument(In, Lane, IsNotFinite))
    return true;
  if (isAnyOf(Row, {"max", "min", "fmax", "fmin", "maxmag", "minmag"}))
    return !anyArgument(In, Lane, IsNonZero);
  if (Row.Name == "ilogb")
    return X == 0 || std::isnan(X);
  if (Row.Name == "lgamma_r" && Result == 1)
    return !std::isfinite(X);
  return isAnyOf(Row, {"mad", "lgamma", "lgamma_r"}) && Result == 0;
}

/// OpenCL C's full-profile bound for half, in ULP. Zero is correct rounding.
static double specifiedUlps(const Reference &Row) {
  if (isAnyOf(Row, {"erf", "erfc", "pow", "pown", "powr", "rootn", "tgamma"}))
    return 4;
  if (Row.Name == "tan")
    return 2.5;
  if (Row.Family == "Transcendental" ||
      isAnyOf(Row, {"degrees", "radians", "hypot"}))
    return 2;
  if (Row.Name == "sqrt")
    return 1.5;
  return Row.Name == "rsqrt" ? 1 : 0;
}

std::optional<Allowance> allowanceFor(const Reference &Row, Contract Terms,
                                      const Batch &In, size_t Lane,
                                      size_t Result) {
  const bool IsLoose = Terms == Contract::Specification;
  auto Exact = [&] { return Row.Unrounded(In.lane(Lane))[Result]; };
  if (Row.Family == "Fast")
    return forFastFunction(Row, In, Lane, Exact());
  if (isAnyOf(Row, {"mix", "smoothstep"}))
    return forInterpolation(Row, Terms, In, Lane, Exact());
  if (IsLoose && isLeftOpen(Row, In, Lane, Result))
    return Allowance::unspecified();

  const double Ulps = specifiedUlps(Row);
  if (Ulps == 0 && !Row.IsExtension &&
      !isAnyOf(Row, {"fma", "mad", "fdim", "ldexp"}))
    return std::nullopt;
  // Of the inexact results at special arguments, such as acos(0), none is
  // prescribed.
  const double Value = Exact();
  const bool IsPrescribed = anyArgument(In, Lane, isSpecial) &&
                            halfToFloat(roundToHalf(Value)) == Value;
  return Allowance{Value, IsLoose && !IsPrescribed ? Ulps : 0};
}

} // namespace hb
