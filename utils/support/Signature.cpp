//===- Signature.cpp - Symbols as OpenCL C spells them --------------------===//

#include "support/Signature.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;

namespace hb {

/// The keyword for one of the demangler's address space qualifiers. Private
/// pointers are written without one.
static StringRef addressSpace(StringRef Qualifier, Architecture Arch) {
  if (Qualifier.consume_front("CL"))
    return Qualifier == "private" ? "" : Qualifier;
  return StringSwitch<StringRef>(Qualifier)
      .Case("AS1", "global")
      .Case("AS2", "constant")
      .Case("AS3", "local")
      .Case("AS4", Arch == Architecture::SPIRV ? "generic" : "constant")
      .Case("", Arch == Architecture::AMDGCN ? "generic" : "")
      .Default("");
}

/// Respells a type such as "unsigned short vector[4] const AS1*".
static std::string openCLType(StringRef Demangled, Architecture Arch) {
  bool IsPointer = Demangled.consume_back("*");
  std::string Qualifiers, Name;
  StringRef Space;
  for (StringRef Word : split(Demangled, ' ')) {
    if (Word == "const" || Word == "volatile")
      Qualifiers += (Word + " ").str();
    else if (Word.take_front(2) == "AS" || Word.take_front(2) == "CL")
      Space = Word;
    else if (Word.consume_front("vector["))
      Name += Word.drop_back();
    else if (Word == "_Atomic")
      Name.insert(0, "atomic_");
    else
      Name += Word == "unsigned" ? "u" : Word;
  }
  if (!IsPointer)
    return Name;
  if (StringRef Keyword = addressSpace(Space, Arch); !Keyword.empty())
    Qualifiers += (Keyword + " ").str();
  return Qualifiers + Name + "*";
}

std::string openCLSignature(StringRef Symbol, Architecture Arch) {
  std::string Demangled = demangle(Symbol.str());
  auto [Name, List] = StringRef(Demangled).split('(');
  if (!List.consume_back(")"))
    return Demangled;
  std::vector<std::string> Types;
  for (StringRef Type : split(List, ", "))
    Types.push_back(openCLType(Type, Arch));
  return (Name + "(" + join(Types, ", ") + ")").str();
}

} // namespace hb
