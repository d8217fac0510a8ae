//===- Cuda.cpp - A builtin's definition in CUDA C++ ----------------------===//

#include "inline-ptx/Builtin.h"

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
  return "__device__ __forceinline__ " + cudaName(B.Result) + " " + B.Name +
         "(" + join(Parameters, ", ") + ") {\n" + assemblyBody(B, Cuda) + "}\n";
}

} // namespace hb
