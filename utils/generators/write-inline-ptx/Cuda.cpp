//===- Cuda.cpp - A builtin's definition in CUDA C++ ----------------------===//

#include "generators/write-inline-ptx/Builtin.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

static std::string cudaName(const ValueType &Type) {
  StringRef Element = Type.Element;
  if (Element == "half")
    return "__" + Type.name();
  if (Type.Lanes != 1)
    return Type.name();
  return Element.consume_front("u") ? "unsigned " + Element.str()
         : Element == "char"        ? "signed char"
                                    : Element.str();
}

bool Builtin::existsInCuda() const {
  return !forwards() && Result.Lanes <= 2 &&
         all_of(Parameters, [](const ValueType &T) { return T.Lanes <= 2; });
}

std::string cudaFunctionFor(const Builtin &B) {
  auto Recast = [](const ValueType &Type, const std::string &Value,
                   const ValueType &To) {
    return (Type.elementBits() == 8 ? "static_cast<" : "detail::as<") +
           cudaName(To) + ">(" + Value + ")";
  };
  SmallVector<std::string> Parameters;
  for (const ValueType &Type : B.Parameters)
    Parameters.push_back(cudaName(Type) + (Type.IsPointer ? " *" : " ") +
                         parameterName(Parameters.size()));
  const Spelling Cuda = {
      "asm", cudaName, Recast,
      [](unsigned Lane) -> std::string { return Lane == 0 ? ".x" : ".y"; },
      [](const ValueType &Type, const std::string &Parts) {
        return Type.registers() == 1 ? Parts
                                     : cudaName(Type) + "{" + Parts + "}";
      }};
  return "__device__ __forceinline__ " + cudaName(B.Result) + " " +
         B.nameInCuda().str() + "(" + join(Parameters, ", ") + ") {\n" +
         assemblyBody(B, Cuda) + "}\n";
}

std::string cudaRefusalsFor(ArrayRef<Builtin> Builtins) {
  // The parameters that are halves in every overload of a name.
  MapVector<StringRef, SmallBitVector> Halves;
  for (const Builtin &B : Builtins) {
    if (!B.existsInCuda())
      continue;
    SmallBitVector &Are = Halves[B.nameInCuda()];
    Are.resize(B.Parameters.size(), true);
    for (size_t N = 0; N != B.Parameters.size(); ++N)
      if (B.Parameters[N].Element != "half" || B.Parameters[N].IsPointer)
        Are.reset(N);
  }

  std::string Text;
  for (const auto &[Name, Are] : Halves) {
    SmallVector<std::string> Types, Tests;
    for (size_t N = 0; N != Are.size(); ++N) {
      Types.push_back("__T" + utostr(N));
      if (Are[N])
        Tests.push_back("!__is_class(" + Types.back() + ")");
    }
    if (!Tests.empty())
      Text += "\ntemplate <typename " + join(Types, ", typename ") +
              ", typename = typename detail::Only<" + join(Tests, " || ") +
              ">::Type>\n__device__ __half " + Name.str() + "(" +
              join(Types, ", ") + ") { return detail::refuse<__T0>(); }\n";
  }
  return Text;
}

} // namespace hb
