//===- VectorCases.cpp - Cases for builtins that look across lanes --------===//
//
// The geometric functions, select, shuffle and as_*.
//
//===----------------------------------------------------------------------===//

#include "verify/Bounds.h"
#include "verify/Catalog.h"

#include <numeric>

namespace hb {
namespace {

/// The vectors that a lane belongs to, padded with zeros to four lanes.
struct Vectors {
  std::array<double, 4> P = {};
  std::array<double, 4> Q = {};
  unsigned Width;
  size_t Position;

  Vectors(const Batch &In, size_t Lane, unsigned Width)
      : Width(Width), Position(Lane % Width) {
    for (size_t I = 0; I < Width; ++I) {
      P[I] = In[0].value(Lane - Position + I);
      Q[I] = In.Used > 1 ? In[1].value(Lane - Position + I) : 0;
    }
  }

  /// The specification's absolute bound of Factor * max^2 * epsilon, in ULP. No
  /// result can be held to less than its own rounding.
  Allowance withinProducts(double Exact, double Factor) const {
    double Max = 0;
    for (size_t I = 0; I < Width; ++I)
      Max = std::max({Max, std::fabs(P[I]), std::fabs(Q[I])});
    if (std::isinf(Max))
      return {Exact, 0};
    const double Bound = Factor * Max * Max * 0x1p-10;
    return {Exact, std::max(Bound / ulpOf(scalar::Half, Exact), 0.5)};
  }
};

double sumOfProducts(const std::array<double, 4> &P,
                     const std::array<double, 4> &Q) {
  return std::inner_product(P.begin(), P.end(), Q.begin(), 0.0);
}

Allowance dot(Vectors V) {
  return V.withinProducts(sumOfProducts(V.P, V.Q), (2 * V.Width) - 1);
}

Allowance cross(Vectors V) {
  if (V.Position == 3)
    return {0, 0};
  const size_t Next = (V.Position + 1) % 3;
  const size_t Last = (V.Position + 2) % 3;
  V.Width = 3;
  return V.withinProducts((V.P[Next] * V.Q[Last]) - (V.P[Last] * V.Q[Next]), 3);
}

Allowance length(Vectors V) {
  return {std::sqrt(sumOfProducts(V.P, V.P)), 0.25 + (0.5 * V.Width)};
}

Allowance distance(Vectors V) {
  for (size_t I = 0; I < V.Width; ++I)
    V.P[I] -= V.Q[I];
  return {length(V).Exact, 2.0 * V.Width};
}

Allowance normalize(Vectors V) {
  if (std::isinf(length(V).Exact))
    for (double &X : V.P)
      X = std::copysign(std::isinf(X) ? 1.0 : 0.0, X);
  const double Length = length(V).Exact;
  const double X = V.P[V.Position];
  if (Length == 0)
    return {X, 0};
  return {X / Length, 1.0 + V.Width};
}

/// A scalar result is spread over the lanes of its arguments.
void addGeometric(Cases &List, const std::string &Name, size_t Arity,
                  unsigned Width, Allowance (*Function)(Vectors)) {
  Case C{"geometric",
         std::vector(Arity, scalar::Half),
         {scalar::Half},
         Arity == 1 && Width == 1 ? everyValue(scalar::Half)
                                  : sampleVectors(Width),
         [=](const Batch &In, size_t Lane) {
           return Outcome{roundToHalf(Function({In, Lane, Width}).Exact)};
         },
         [=](Contract, const Batch &In, size_t Lane, size_t) {
           return Function({In, Lane, Width});
         }};
  C.Inputs.IsComplete = false; // The wider forms share its row of the report.
  C.IsApproximate = C.IsReproducible = true;
  const std::string Type = withWidth("half", Width);
  C.Probes = {{Name, Name + "(" + Type + (Arity == 2 ? ", " + Type : "") + ")",
               Width, "result = " + Name + (Arity == 2 ? "(x, y);" : "(x);")}};
  List.push_back(std::move(C));
}

Case movesBits(std::string Family, std::vector<Scalar> Arguments,
               InputSet Inputs, Expectation Expect) {
  Case C{std::move(Family),
         std::move(Arguments),
         {scalar::Half},
         std::move(Inputs),
         std::move(Expect)};
  C.PassesBits = true;
  return C;
}

/// A scalar is selected by any bit of the mask, a lane only by the highest.
void addSelect(Cases &List, const Scalar &Mask, bool IsScalar) {
  Case &C = List.emplace_back(movesBits(
      "relational", {scalar::Half, scalar::Half, Mask},
      pick(sampleTriples(), 512 * LaneMultiple),
      [=](const Batch &In, size_t Lane) {
        const bool Second = In[2][Lane] & (IsScalar ? 0xffff : 0x8000);
        return Outcome{In[Second ? 1 : 0][Lane]};
      }));
  for (const unsigned Width : AllWidths)
    if (const std::string Type = withWidth("half", Width);
        IsScalar == (Width == 1))
      C.Probes.push_back({"select",
                          "select(" + Type + ", " + Type + ", " +
                              withWidth(Mask.Name, Width) + ")",
                          Width, "result = select(x, y, z);"});
}

/// The source vectors are the first lanes of the run of 16 that holds the mask.
void addShuffle(Cases &List, unsigned Sources, unsigned SourceWidth) {
  Case &C = List.emplace_back(movesBits(
      "shuffle", {scalar::Half, scalar::Half, scalar::UShort},
      pick(sampleTriples(), 64 * LaneMultiple),
      [=](const Batch &In, size_t Lane) {
        const uint64_t Index = In[2][Lane] % (Sources * SourceWidth);
        return Outcome{
            In[Index / SourceWidth][(Lane / 16 * 16) + (Index % SourceWidth)]};
      }));
  const std::string Name = withWidth("shuffle", Sources);
  const std::string Type = withWidth("half", SourceWidth);
  for (const unsigned Width : {2, 4, 8, 16}) {
    std::string Call = Name + "(";
    std::string Body = "result = " + Call;
    for (unsigned I = 0; I < Sources; ++I) {
      Call += Type + ", ";
      Body += "*(global " + Type + " *)(" + char('a' + I) + " + i * " +
              std::to_string(Width) + " / 16 * 16), ";
    }
    C.Probes.push_back(
        {Name, Call + withWidth("ushort", Width) + ")", Width, Body + "z);"});
  }
}

/// as_<To>(From), where one of the two is the half vector of this width. Clang
/// has a macro of that name, which NOT_MACRO hides, leaving our function.
Probe reinterpret(const std::string &From, const std::string &To,
                  unsigned Width, bool IsFunction) {
  const std::string Half = withWidth("half", Width);
  const std::string Name = "as_" + To + (IsFunction ? " NOT_MACRO" : "");
  return {IsFunction ? "as_type(functions)" : "as_type(macros)",
          Name + "(" + From + ")", Width,
          "union { " + Half + " lanes; " + From + " from; " + To +
              " to; } in, out; in.lanes = x; out.to = " + Name +
              "(in.from); result = out.lanes;",
          IsFunction
              ? "#define NOT_MACRO\n" + To + " __attribute__((overloadable)) " +
                    Name + "(" + From + ");\n"
              : ""};
}

void addReinterpret(Cases &List, bool IsFunction) {
  Case &C = List.emplace_back(movesBits(
      "reinterpret", {scalar::Half}, everyValue(scalar::Half),
      [](const Batch &In, size_t Lane) { return Outcome{In[0][Lane]}; }));
  C.IsExtension = IsFunction;
  for (const unsigned Width : AllWidths)
    for (const Scalar &Element : scalar::All)
      for (const unsigned Count : AllWidths) {
        if (Element.Size * Count != 2 * Width)
          continue;
        const std::string Half = withWidth("half", Width);
        const std::string Other = withWidth(Element.Name, Count);
        C.Probes.push_back(reinterpret(Half, Other, Width, IsFunction));
        if (Other != Half)
          C.Probes.push_back(reinterpret(Other, Half, Width, IsFunction));
      }
}

} // namespace

void addVectorCases(Cases &List) {
  for (const unsigned Width : {1, 2, 3, 4}) {
    addGeometric(List, "dot", 2, Width, dot);
    addGeometric(List, "length", 1, Width, length);
    addGeometric(List, "distance", 2, Width, distance);
    addGeometric(List, "normalize", 1, Width, normalize);
    if (Width >= 3)
      addGeometric(List, "cross", 2, Width, cross);
  }
  for (const bool Flag : {false, true}) {
    addSelect(List, scalar::Short, Flag);
    addSelect(List, scalar::UShort, Flag);
    addReinterpret(List, Flag);
  }
  for (const unsigned Sources : {1, 2})
    for (const unsigned Width : {2, 4, 8, 16})
      addShuffle(List, Sources, Width);
}

} // namespace hb
