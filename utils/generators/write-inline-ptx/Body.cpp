//===- Body.cpp - The statements around a block of PTX --------------------===//

#include "generators/write-inline-ptx/Builtin.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

std::string parameterName(size_t Index) { return "__x" + utostr(Index); }

static ValueType registerFor(const ValueType &Type) {
  return {Type.registerBits() == 16   ? "ushort"
          : Type.registerBits() == 32 ? "uint"
                                      : "ulong"};
}

std::string assemblyBody(const Builtin &B, const Spelling &Language) {
  std::string Text;
  std::vector<std::string> Outputs, Inputs;
  auto Output = [&](const ValueType &Type) {
    std::vector<std::string> Parts;
    for (unsigned I = 0; I != Type.registers(); ++I) {
      const std::string Name = "__r" + utostr(Outputs.size());
      Text += Language.Name(registerFor(Type)) + " " + Name + ";\n";
      Outputs.push_back(std::string("\"=") + Type.constraint() + "\"(" + Name +
                        ")");
      Parts.push_back(Language.Recast(
          Type, Name, Type.isPacked() ? Type : ValueType{Type.Element}));
    }
    return Language.Literal(Type, join(Parts, ", ")) + ";\n";
  };
  std::string End = "return " + Output(B.Result);
  for (size_t N = 0; N != B.Parameters.size(); ++N) {
    const ValueType &Type = B.Parameters[N];
    if (Type.IsPointer)
      End.insert(0, "*" + parameterName(N) + " = " + Output(Type));
    for (unsigned I = 0; !Type.IsPointer && I != Type.registers(); ++I) {
      const std::string Part =
          parameterName(N) + (Type.registers() == 1 ? "" : Language.Lane(I));
      Inputs.push_back(std::string("\"") + Type.constraint() + "\"(" +
                       Language.Recast(Type, Part, registerFor(Type)) + ")");
    }
  }

  Text += Language.Asm.str() + "(\n";
  for (const StringRef Line : split(B.Assembly, '\n'))
    Text += ("\"" + Line + "\\n\"\n").str();
  return Text + ": " + join(Outputs, ", ") + " : " + join(Inputs, ", ") +
         ");\n" + End;
}

} // namespace hb
