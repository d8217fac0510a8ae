//===- TableCases.cpp - Cases for the rows of builtins.def ----------------===//

#include "verify/Bounds.h"
#include "verify/Catalog.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

static Scalar typeOf(char Letter) {
  switch (Letter) {
  case 'H':
    return scalar::Half;
  case 'F':
    return scalar::Float;
  case 'I':
    return scalar::Int;
  case 'U':
    return scalar::UShort;
  default:
    return scalar::Short;
  }
}

static void chooseInputs(Case &C, StringRef Name) {
  const std::vector<Scalar> &Types = C.Arguments;
  if (Types[0] == scalar::Float) {
    C.Inputs = sampleFloats(Types.size() == 2);
  } else if (Types.size() == 1) {
    C.Inputs = everyValue(Types[0]);
  } else if (Types.size() == 3) {
    C.Inputs = sampleTriples();
  } else if (Types[1] == scalar::Half) {
    C.Inputs = samplePairs();
    C.ExhaustiveInputs = everyPair();
  } else {
    C.Inputs = sampleHalvesWithInts();
    for (const auto &[Function, Limit] : ExhaustiveIntLimits)
      if (Name == Function)
        C.ExhaustiveInputs = everyHalfWithInts(Limit);
  }
}

/// The case of \p Row, still without probes.
static Case describe(const Reference &Row) {
  const StringRef Name = Row.Name;
  auto [Arguments, Stored] = StringRef(Row.Shape).drop_front(2).split('P');
  Case C{StringRef(Row.Family).lower(),
         {},
         {},
         {},
         [&Row](const Batch &In, Batch &Wanted) {
           Row.EvaluateArrays({In[0].data(), In[1].data(), In[2].data()},
                              {Wanted[0].data(), Wanted[1].data()}, In.Lanes);
         }};
  for (const char Letter : Arguments)
    C.Arguments.push_back(typeOf(Letter));
  for (const char Letter : Row.Shape[0] + Stored.str())
    C.Results.push_back(typeOf(Letter));
  chooseInputs(C, Name);

  C.Allow = [&Row](Contract Terms, const Batch &In, size_t Lane,
                   size_t Result) {
    return allowanceFor(Row, Terms, In, Lane, Result);
  };
  C.PassesBits = Name == "fabs" || Name == "copysign" || Name == "bitselect" ||
                 Name == "nan";
  C.IsReproducible = Name == "mix" || Name == "smoothstep";
  C.IsApproximate = C.IsReproducible || Row.Family == "Fast";
  return C;
}

/// \p Scalars has a bit set for each argument that is passed as a scalar.
/// \p Space is that of the output pointer, if there is one.
static Probe makeProbe(const Reference &Row, const Case &C, unsigned Width,
                       unsigned Scalars, const std::string &Space) {
  std::vector<std::string> Types;
  std::vector<std::string> Values;
  for (size_t I = 0; I < C.Arguments.size(); ++I) {
    const bool IsScalar = (Scalars >> I) & 1;
    Types.push_back(withWidth(C.Arguments[I].Name, IsScalar ? 1 : Width));
    Values.push_back(char('x' + I) + std::string(IsScalar ? ".s0" : ""));
  }
  std::string Afterwards;
  if (C.Results.size() == 2) {
    Types.push_back(Space + " " + withWidth(C.Results[1].Name, Width) + "*");
    Values.push_back(Space == "private" ? "&stored"
                                        : "(" + Types.back() + ")" + Space[0]);
    Afterwards = " stored = *" + Values.back() + ";";
  }

  const std::string Name = Row.nameInOpenCL();
  const std::string Call = Name + "(" + join(Types, ", ") + ")";
  const std::string Value = Name + "(" + join(Values, ", ") + ");";
  // For NaN, the driver chooses between the reference's INT_MAX and its
  // inverse.
  if (Name == "ilogb")
    Afterwards = " if (FP_ILOGBNAN != INT_MAX) result = " +
                 withWidth("convert_int", Width) +
                 "(x != x) ? ~result : result;";
  if (Row.Shape[0] != 'B')
    return {Name, Call, Width, "result = " + Value + Afterwards};
  // Truth is -1 in a vector of short, and otherwise 1 in an int.
  if (Width > 1)
    return {Name, "-" + Call, Width, "result = -" + Value};
  return {Name, Call, Width,
          "int t = " + Value + " result = t == (short)t ? t : -1;"};
}

/// A copy of \p Main with fewer inputs, for overloads that only wrap its own.
static Case variant(Case Main, uint64_t Runs, unsigned Scalars) {
  Main.Inputs = pick(Main.Inputs, Runs * LaneMultiple, Scalars);
  Main.ExhaustiveInputs.reset();
  Main.Probes.clear();
  return Main;
}

void addTableCases(Cases &List) {
  for (const Reference &Row : references()) {
    Case Main = describe(Row);
    for (const unsigned Width : AllWidths)
      Main.Probes.push_back(makeProbe(Row, Main, Width, 0, "private"));
    List.push_back(Main);

    if (Main.Results.size() == 2) {
      Case &C = List.emplace_back(variant(Main, 32, 0));
      C.NeedsScratch = true;
      for (const unsigned Width : AllWidths)
        for (const char *Space : {"global", "local"})
          C.Probes.push_back(makeProbe(Row, C, Width, 0, Space));
    }

    constexpr std::pair<std::string_view, unsigned> ScalarForms[] = {
        {"fmax", 0b10}, {"fmin", 0b10},   {"max", 0b10},
        {"min", 0b10},  {"ldexp", 0b10},  {"step", 0b01},
        {"mix", 0b100}, {"clamp", 0b110}, {"smoothstep", 0b011}};
    for (const auto &[Name, Scalars] : ScalarForms) {
      if (Name != Row.Name)
        continue;
      Case &C = List.emplace_back(variant(Main, 512, Scalars));
      for (const unsigned Width : std::span(AllWidths).subspan(1))
        C.Probes.push_back(makeProbe(Row, C, Width, Scalars, "private"));
    }
  }
}

} // namespace hb
