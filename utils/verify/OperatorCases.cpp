//===- OperatorCases.cpp - Cases for the operators on half ----------------===//
//
// These are the compiler's work rather than the library's, but the device
// link rewrites them for CPUs.
//
//===----------------------------------------------------------------------===//

#include "verify/Catalog.h"
#include "verify/reference/Half.h"

#include <functional>

namespace hb {
namespace {

/// Adds a case whose result is \p Evaluate of two halves' bits. In \p Value,
/// the macro TRUTH makes -1 of a true condition at any width.
template <typename Fn>
Case &addOperator(Cases &List, const std::string &Name,
                  const std::string &Value, const Scalar &Result, Fn Evaluate) {
  Case C{"operator",
         {scalar::Half, scalar::Half},
         {Result},
         samplePairs(),
         [Evaluate](const Batch &In, Batch &Wanted) {
           Wanted[0].generate([&, X = In[0].as<uint16_t>(),
                               Y = In[1].as<uint16_t>()](size_t Lane) {
             return Evaluate(X[Lane], Y[Lane]);
           });
         }};
  C.ExhaustiveInputs = everyPair();
  for (const unsigned Width : AllWidths) {
    const std::string Type = withWidth("half", Width);
    C.Probes.push_back({Name, Name + "(" + Type + ", " + Type + ")", Width,
                        "result = " + Value + ";",
                        "#define TRUTH(c) (sizeof(x) == 2 ? -(c) : (c))\n"});
  }
  return List.emplace_back(std::move(C));
}

/// Double has over twice half's bits, so rounding twice does no harm.
template <typename Operator> uint16_t rounded(uint16_t X, uint16_t Y) {
  return roundToHalf(Operator()(double(halfToFloat(X)), halfToFloat(Y)));
}

} // namespace

void addOperatorCases(Cases &List) {
  addOperator(List, "add", "x + y", scalar::Half, rounded<std::plus<>>);
  addOperator(List, "subtract", "x - y", scalar::Half, rounded<std::minus<>>);
  addOperator(List, "multiply", "x * y", scalar::Half,
              rounded<std::multiplies<>>);
  addOperator(List, "divide", "x / y", scalar::Half, rounded<std::divides<>>);
  addOperator(
      List, "negate", "x != x ? x + x : -x", scalar::Half,
      [](uint16_t X, uint16_t) { return roundToHalf(-halfToFloat(X)); });
  // Where we compile, a NaN keeps its other bits. NVIDIA's front end subtracts.
  Case &Flip =
      addOperator(List, "flip_sign", "-x", scalar::Half,
                  [](uint16_t X, uint16_t) { return X ^ HalfSignBit; });
  Flip.PassesBits = Flip.IsExtension = true;
  Flip.ExhaustiveInputs.reset();
  addOperator(List, "choose", "x < y ? x : y * 2", scalar::Half,
              [](uint16_t X, uint16_t Y) {
                return halfToFloat(X) < halfToFloat(Y)
                           ? X
                           : roundToHalf(2.0 * halfToFloat(Y));
              });

  // One bit for each.
  std::string Value = "(TRUTH(!x) & (short)1)";
  int Bit = 1;
  for (const char *Operator : {"<", "<=", ">", ">=", "==", "!=", "&&", "||"})
    Value += " | (TRUTH(x " + std::string(Operator) + " y) & (short)" +
             std::to_string(Bit *= 2) + ")";
  addOperator(List, "compare", Value, scalar::Short,
              [](uint16_t A, uint16_t B) {
                const float X = halfToFloat(A), Y = halfToFloat(B);
                return (X == 0) | (X < Y) << 1 | (X <= Y) << 2 | (X > Y) << 3 |
                       (X >= Y) << 4 | (X == Y) << 5 | (X != Y) << 6 |
                       (X != 0 && Y != 0) << 7 | (X != 0 || Y != 0) << 8;
              });
}

} // namespace hb
