//===- Builtin.cpp - An overload that is written as source ----------------===//

#include "generators/write-inline-ptx/Builtin.h"

#include "passes/Support.h"
#include "support/Signature.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace hb {

std::string ValueType::name() const {
  return Element + (Lanes == 1 ? "" : std::to_string(Lanes));
}

unsigned ValueType::elementBits() const {
  return StringSwitch<unsigned>(Element)
      .EndsWith("char", 8)
      .EndsWith("short", 16)
      .Case("half", 16)
      .EndsWith("int", 32)
      .Case("float", 32)
      .Default(64);
}

char ValueType::constraint() const {
  return registerBits() == 16 ? 'h' : registerBits() == 32 ? 'r' : 'l';
}

bool Builtin::forwards() const {
  constexpr StringLiteral Geometric[] = {"cross", "distance", "dot", "length",
                                         "normalize"};
  return reinterprets() || !Parameters.back().Space.empty() ||
         (Result.Lanes > 2 && !is_contained(Geometric, Name));
}

static ValueType parseType(StringRef Text) {
  ValueType Type;
  Type.IsPointer = Text.consume_back("*");
  const size_t Start = Text.rfind(' ') + 1;
  Type.Space = Text.take_front(Start);
  Type.Element = Text.drop_front(Start).take_while(isAlpha);
  Text.drop_front(Start + Type.Element.size()).getAsInteger(10, Type.Lanes);
  return Type;
}

/// A symbol says nothing of its result.
static ValueType resultOf(const Function &F, StringRef Name) {
  Type *Ty = F.getReturnType();
  if (Name.consume_front("convert_") || Name.consume_front("as_"))
    return parseType(Name.split('_').first);
  return {isHalf(Ty)                   ? "half"
          : Ty->isIntOrIntVectorTy(16) ? "short"
                                       : "int",
          lanesOf(Ty)};
}

std::vector<Builtin> builtinsOf(Module &Library) {
  // These are the driver's, or stand in adapter/runtime/nvidia.h.
  const Regex Others(
      "^(__|as_half|atomic_|half_|prefetch|shuffle|vload|vstore)|"
      "group_|_imageh");
  std::vector<Builtin> Found;
  StringSet<> Signatures;
  for (Function &F : Library) {
    const std::string Signature =
        openCLSignature(F.getName(), Architecture::NVPTX);
    const auto [Name, Parameters] = StringRef(Signature).rtrim(')').split('(');
    if (F.isDeclaration() || Others.match(Name) ||
        !Signatures.insert(Signature).second)
      continue;
    Builtin &B =
        Found.emplace_back(Builtin{&F, Name.str(), resultOf(F, Name), {}});
    for (const StringRef Parameter : split(Parameters, ", "))
      B.Parameters.push_back(parseType(Parameter));
    // Where pointers are generic, the driver's overload for float and a private
    // pointer would be as good a match.
    if (B.stores() && B.Parameters.back().Space.empty()) {
      Builtin Private = B;
      Private.Parameters.back().Space = "private ";
      Found.push_back(std::move(Private));
    }
  }
  sort(Found, [](const Builtin &X, const Builtin &Y) {
    auto Key = [](const Builtin &B) {
      return std::tuple(B.Result.Lanes, B.forwards(), B.Code->getName(),
                        B.Parameters.back().Space);
    };
    return Key(X) < Key(Y);
  });
  return Found;
}

} // namespace hb
