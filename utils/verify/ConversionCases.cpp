//===- ConversionCases.cpp - Cases for conversions to and from half -------===//
//
// Spellings that must give the same results, such as convert_half,
// convert_half_rte and vstore_half, are probes of one case.
//
//===----------------------------------------------------------------------===//

#include "verify/Catalog.h"

namespace hb {

static Case describe(const Scalar &From, const Scalar &To, Rounding Mode) {
  Case C{"conversion",
         {From},
         {To},
         roundingBoundaries(From),
         [=](const Batch &In, size_t Lane) {
           return Outcome{convertTo(To, In[0].value(Lane), Mode)};
         }};
  // A conversion to the same type has no effect, even on a signalling NaN.
  if (From == To) {
    C.Expect = [](const Batch &In, size_t Lane) {
      return Outcome{In[0][Lane]};
    };
    C.PassesBits = true;
  }
  if (From.Size == 4) {
    C.ExhaustiveInputs = everyValue(From);
    // The same again, with the sizes known to the compiler.
    C.Expect = [Class = From.Class, Mode](const Batch &In, Batch &Wanted) {
      Wanted[0].generate([=, Bits = In[0].as<uint32_t>()](size_t Lane) {
        return roundToHalf(valueOf({"", 4, Class}, Bits[Lane]), Mode);
      });
    };
  }
  return C;
}

/// Adds convert_<type><width><Suffix> at every width.
static void addConverts(Case &C, const std::string &Suffix) {
  const std::string From(C.Arguments[0].Name);
  const std::string Stem = "convert_" + std::string(C.Results[0].Name);
  const std::string Function =
      Stem + Suffix + (C.Results[0] == scalar::Half ? "(" + From + ")" : "");
  for (const unsigned Width : AllWidths) {
    const std::string Name = withWidth(Stem, Width) + Suffix;
    C.Probes.push_back({Function, Name + "(" + withWidth(From, Width) + ")",
                        Width, "result = " + Name + "(x);"});
  }
}

static void addHalfStores(Case &C, const std::string &Suffix) {
  const std::string From(C.Arguments[0].Name);
  for (const unsigned Width : AllWidths) {
    const std::string Name = withWidth("vstore_half", Width) + Suffix;
    C.Probes.push_back({"vstore_half" + Suffix + "(" + From + ")",
                        Name + "(" + withWidth(From, Width) + ")", Width,
                        Name + "(x, i, r); return;"});
  }
}

static void addToHalf(Cases &List, const Scalar &From, Rounding Mode) {
  Case &C = List.emplace_back(describe(From, scalar::Half, Mode));
  for (const auto &[Suffix, Meaning] : roundingModes(Rounding::NearestEven)) {
    if (Meaning != Mode)
      continue;
    addConverts(C, Suffix);
    if (From == scalar::Float || From == scalar::Double)
      addHalfStores(C, Suffix);
  }
}

static void addToInteger(Cases &List, const Scalar &To, Rounding Mode,
                         bool Saturates) {
  Case &C = List.emplace_back(describe(scalar::Half, To, Mode));
  for (const auto &[Suffix, Meaning] : roundingModes(Rounding::TowardZero))
    if (Meaning == Mode)
      addConverts(C, (Saturates ? "_sat" : "") + Suffix);
  if (!Saturates)
    C.Allow = [=](Contract, const Batch &In, size_t Lane,
                  size_t) -> std::optional<Allowance> {
      if (isInRange(To, roundToInteger(In[0].value(Lane), Mode)))
        return std::nullopt;
      return Allowance::unspecified();
    };
}

static void addToWider(Cases &List, const Scalar &To) {
  Case &C =
      List.emplace_back(describe(scalar::Half, To, Rounding::NearestEven));
  for (const auto &[Suffix, Meaning] : roundingModes(Rounding::NearestEven))
    addConverts(C, Suffix);
  if (To == scalar::Float)
    for (const unsigned Width : AllWidths) {
      const std::string Name = withWidth("vload_half", Width);
      C.Probes.push_back(
          {"vload_half", Name, Width, "result = " + Name + "(i, a);"});
    }
}

void addConversionCases(Cases &List) {
  for (const Scalar &Other : scalar::All) {
    for (const Rounding Mode : {Rounding::NearestEven, Rounding::TowardZero,
                                Rounding::Upward, Rounding::Downward}) {
      addToHalf(List, Other, Mode);
      if (Other.Class != Scalar::Floating)
        for (const bool Saturates : {false, true})
          addToInteger(List, Other, Mode, Saturates);
    }
    if (Other == scalar::Float || Other == scalar::Double)
      addToWider(List, Other);
  }
}

} // namespace hb
