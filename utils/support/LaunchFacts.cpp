//===- LaunchFacts.cpp - What a twin kernel is compiled for ---------------===//

#include "support/LaunchFacts.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace hb {

bool LaunchFacts::satisfies(const LaunchFacts &Needed) const {
  for (size_t I = 0; I != Needed.Arguments.size(); ++I) {
    const ArgumentFacts Have = argument(I), Need = Needed.Arguments[I];
    if (Have.Zeros < Need.Zeros || Have.IsOne < Need.IsOne ||
        Have.IsAlone < Need.IsAlone)
      return false;
  }
  for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension)
    if (IsRagged[Dimension] && !Needed.IsRagged[Dimension])
      return false;
  return hasBlocksOf(Needed) && HasOffset <= Needed.HasOffset &&
         IsSmall >= Needed.IsSmall;
}

static json::Value toJSON(const ArgumentFacts &A) {
  return json::Object{
      {"zeros", A.Zeros}, {"one", A.IsOne}, {"alone", A.IsAlone}};
}

static bool fromJSON(const json::Value &V, ArgumentFacts &A, json::Path P) {
  json::ObjectMapper O(V, P);
  uint64_t Zeros = 0;
  const bool IsGood = O && O.mapOptional("zeros", Zeros) &&
                      O.mapOptional("one", A.IsOne) &&
                      O.mapOptional("alone", A.IsAlone);
  A.Zeros = std::min<uint64_t>(Zeros, ArgumentFacts::MostZeros);
  return IsGood;
}

/// Reads up to three values under \p Key. The rest are \p Missing.
template <typename T>
static bool mapDimensions(const json::Value &V, json::Path P, StringRef Key,
                          std::array<T, Dimensions> &Values, T Missing) {
  const json::Value *Field = V.getAsObject()->get(Key);
  if (!Field)
    return true;
  const json::Array *Given = Field->getAsArray();
  if (!Given || Given->size() > Dimensions)
    return false;
  Values.fill(Missing);
  for (size_t I = 0; I != Given->size(); ++I)
    if (!json::fromJSON((*Given)[I], Values[I], P))
      return false;
  return true;
}

static bool fromJSON(const json::Value &V, LaunchFacts &L, json::Path P) {
  json::ObjectMapper O(V, P);
  auto IsSize = [](uint64_t Size) { return Size != 0 && Size <= 65536; };
  if (!O || !O.mapOptional("offset", L.HasOffset) ||
      !O.mapOptional("small", L.IsSmall) ||
      !O.mapOptional("arguments", L.Arguments))
    return false;
  if (mapDimensions<uint64_t>(V, P, "local", L.LocalSize, 1) &&
      mapDimensions<uint64_t>(V, P, "groups", L.Groups, 1) &&
      mapDimensions(V, P, "ragged", L.IsRagged, false) &&
      all_of(L.LocalSize, IsSize) && all_of(L.Groups, IsSize))
    return true;
  P.report("expected up to three dimensions, with sizes from 1 to 65536");
  return false;
}

std::string LaunchFacts::toJSON() const {
  return formatv("{0}",
                 json::Value(json::Object{{"local", json::Array(LocalSize)},
                                          {"groups", json::Array(Groups)},
                                          {"ragged", json::Array(IsRagged)},
                                          {"offset", HasOffset},
                                          {"small", IsSmall},
                                          {"arguments", Arguments}}));
}

Expected<LaunchFacts> LaunchFacts::fromJSON(StringRef Text) {
  return json::parse<LaunchFacts>(Text, "the launch");
}

} // namespace hb
