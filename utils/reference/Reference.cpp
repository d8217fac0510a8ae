//===- Reference.cpp - The right answer for each builtin ------------------===//
//
// Each row of builtins.def has a plain C++ function of its name in
// hb::reference. That function's types say how its bits are read and written:
//
//   double      a half, by value; a result is rounded to nearest even
//   uint16_t    a half or a ushort, as bits
//   float, int, bool   themselves
//   std::pair   the result, and what is stored through the pointer
//
//===----------------------------------------------------------------------===//

#include "reference/Reference.h"
#include "reference/Exact.h"
#include "reference/Transcendental.h"

#include <type_traits>

using namespace hb;

template <typename T> static T decode(uint64_t Bits) {
  if constexpr (std::is_same_v<T, double>)
    return halfToFloat(uint16_t(Bits));
  else if constexpr (std::is_same_v<T, float>)
    return std::bit_cast<float>(uint32_t(Bits));
  else
    return T(Bits);
}

template <typename T> static Outcome encode(T X) {
  if constexpr (std::is_same_v<T, double>)
    return {roundToHalf(X)};
  else if constexpr (std::is_same_v<T, float>)
    return {std::bit_cast<uint32_t>(X)};
  else
    return {uint32_t(X)};
}

template <typename T> static Outcome encode(std::pair<double, T> Pair) {
  return {encode(Pair.first).Value, encode(Pair.second).Value};
}

template <typename T> static std::array<double, 2> widen(T X) {
  return {double(X)};
}

template <typename T>
static std::array<double, 2> widen(std::pair<double, T> Pair) {
  return {Pair.first, double(Pair.second)};
}

template <typename R, typename... Ts>
static R call(R (*Function)(Ts...), const Operands &In) {
  return [&]<size_t... I>(std::index_sequence<I...>) {
    return Function(decode<Ts>(In[I])...);
  }(std::index_sequence_for<Ts...>());
}

static constexpr Reference Table[] = {
#define HB_BUILTIN(Name, Shape, Family, Low, High)                             \
  {#Name,                                                                      \
   #Shape,                                                                     \
   #Family,                                                                    \
   Low,                                                                        \
   High,                                                                       \
   [](const Operands &In) { return encode(call(reference::Name, In)); },       \
   [](const Operands &In) { return widen(call(reference::Name, In)); }},
#include "half-builtins/builtins.def"
};

std::span<const Reference> hb::references() { return Table; }

const Reference *hb::findReference(std::string_view Name) {
  for (const Reference &Row : Table)
    if (Row.Name == Name)
      return &Row;
  return nullptr;
}
