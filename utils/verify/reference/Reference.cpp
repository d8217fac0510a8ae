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

#include "verify/reference/Reference.h"
#include "verify/reference/Activation.h"
#include "verify/reference/Exact.h"
#include "verify/reference/Transcendental.h"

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

/// How a parameter or a result of type T lies in an array.
template <typename T>
using Lane = std::conditional_t<sizeof(T) == 4, uint32_t, uint16_t>;

template <typename T> static void store(T X, void *const *Out, size_t I) {
  static_cast<Lane<T> *>(*Out)[I] = encode(X).Value;
}

template <typename T>
static void store(std::pair<double, T> Pair, void *const *Out, size_t I) {
  store(Pair.first, Out, I);
  store(Pair.second, Out + 1, I);
}

template <typename R, typename... Ts>
static Operands load(R (*)(Ts...), const std::array<const void *, 3> &In,
                     size_t I) {
  size_t Next = 0;
  return {static_cast<const Lane<Ts> *>(In[Next++])[I]...};
}

template <auto Function>
[[gnu::flatten]] static void
evaluateArrays(const std::array<const void *, 3> &In,
               const std::array<void *, 2> &Out, size_t Lanes) {
  for (size_t I = 0; I < Lanes; ++I)
    store(call(Function, load(Function, In, I)), Out.data(), I);
}

static constexpr Reference Table[] = {
#define HB_BUILTIN(...) HB_ROW(false, __VA_ARGS__)
#define HB_EXTENSION(...) HB_ROW(true, __VA_ARGS__)
#define HB_ROW(IsExtension, Name, Shape, Family, Low, High)                    \
  {#Name,                                                                      \
   IsExtension,                                                                \
   #Shape,                                                                     \
   #Family,                                                                    \
   Low,                                                                        \
   High,                                                                       \
   [](const Operands &In) { return encode(call(reference::Name, In)); },       \
   evaluateArrays<reference::Name>,                                            \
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
