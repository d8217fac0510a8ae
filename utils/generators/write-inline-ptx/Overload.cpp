//===- Overload.cpp - A builtin's definition in OpenCL C ------------------===//
//
// The text comes under a program's -D options, so all its own names are
// reserved.
//
//===----------------------------------------------------------------------===//

#include "generators/write-inline-ptx/Builtin.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace hb {

constexpr Spelling OpenCL = {
    "__asm__", [](const ValueType &Type) { return Type.name(); },
    [](const ValueType &Type, const std::string &Value, const ValueType &To) {
      return Type.elementBits() == 8
                 ? "(" + To.name() + ")" + Value
                 : "__builtin_astype(" + Value + ", " + To.name() + ")";
    },
    [](unsigned Lane) { return ".s" + utostr(Lane); },
    [](const ValueType &Type, const std::string &Parts) {
      return "(" + Type.name() + ")(" + Parts + ")";
    }};

/// Takes the lanes two at a time. The last of three goes twice.
static std::string forwardingBody(const Builtin &B) {
  if (B.reinterprets())
    return "return __builtin_astype(" + parameterName(0) + ", " +
           B.Result.name() + ");\n";
  const unsigned Lanes = B.Result.Lanes;
  const std::string Callee = StringRef(B.Name).contains("convert_") && Lanes > 1
                                 ? Regex("[0-9]+").sub("2", B.Name)
                                 : B.Name;
  std::string Text;
  std::vector<std::string> Results, Stored;
  for (unsigned Lane = 0; Lane < Lanes; Lane += 2) {
    const bool IsLone = Lanes == 3 && Lane == 2;
    const std::string Pair =
        ".s" + utohexstr(Lane) + utohexstr(IsLone ? Lane : Lane + 1);
    const char *Kept = IsLone ? ".s0" : "";
    std::vector<std::string> Arguments;
    for (size_t N = 0; N != B.Parameters.size(); ++N) {
      const ValueType &Type = B.Parameters[N];
      if (!Type.IsPointer) {
        Arguments.push_back(parameterName(N) + (Type.Lanes == 1 ? "" : Pair));
        continue;
      }
      const std::string Name = "__t" + utostr(Lane);
      const std::string Piece =
          ValueType{Type.Element, std::min(Lanes, 2U)}.name();
      Text += Piece + " " + Name + ";\n";
      Arguments.push_back("(" + Piece + " *)&" + Name);
      Stored.push_back(Name + Kept);
    }
    Results.push_back(Callee + "(" + join(Arguments, ", ") + ")" + Kept);
  }

  const std::string Type = B.Result.name();
  Text += Type + " __r = (" + Type + ")(" + join(Results, ", ") + ");\n";
  if (B.stores())
    Text += "*" + parameterName(B.Parameters.size() - 1) + " = (" +
            B.Parameters.back().name() + ")(" + join(Stored, ", ") + ");\n";
  return Text + "return __r;\n";
}

std::string overloadFor(const Builtin &B) {
  SmallVector<std::string> Parameters;
  for (const ValueType &Type : B.Parameters)
    Parameters.push_back(Type.Space + Type.name() +
                         (Type.IsPointer ? " *" : " ") +
                         parameterName(Parameters.size()));
  const bool MayBePrivate = B.stores() && B.Parameters.back().Space.empty();
  return (MayBePrivate ? "__HB_INLINE __HB_PREFERRED " : "__HB_INLINE ") +
         B.Result.name() + " " + B.Name + "(" + join(Parameters, ", ") +
         ") {\n" +
         (B.forwards() ? forwardingBody(B) : assemblyBody(B, OpenCL)) + "}\n";
}

} // namespace hb
