//===- IRText.cpp - Questions about, and edits to, textual IR -------------===//

#include "toolchain/IRText.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hb::ir {

/// The first global that \p Line names, without its quotes.
static StringRef symbolIn(StringRef Line) {
  return Line.split('@').second.split('(').first.trim('"');
}

std::vector<std::string> undefinedFunctions(StringRef IR) {
  std::vector<std::string> Symbols;
  for (StringRef Line : split(IR, '\n'))
    if (Line.consume_front("declare ") && !Line.contains(" @llvm."))
      Symbols.push_back(symbolIn(Line).str());
  return Symbols;
}

/// The operands of the metadata that \p Definition attaches as \p Kind, without
/// their quotes or their type i32.
static SmallVector<StringRef> attached(StringRef IR, StringRef Definition,
                                       StringRef Kind) {
  StringRef Number =
      Definition.split((" !" + Kind + " !").str()).second.take_while(isDigit);
  if (Number.empty())
    return {};
  std::string Start = ("\n!" + Number + " = !{").str();
  StringRef Rest = IR.split(Start).second.split("}\n").first;

  SmallVector<StringRef> Operands;
  while (!Rest.empty()) {
    Rest.consume_front("i32 ");
    bool IsString = Rest.consume_front("!\"");
    auto [Operand, After] = Rest.split(IsString ? "\"" : ", ");
    Operands.push_back(Operand);
    Rest = After.ltrim(", ");
  }
  return Operands;
}

static unsigned numberIn(StringRef Operand) {
  unsigned Number = 0;
  return Operand.getAsInteger(10, Number) ? 0 : Number;
}

/// Spells the operands of vec_type_hint, such as "<4 x i32> undef" and "0".
static std::string hintedType(StringRef Value, bool IsSigned) {
  StringRef Width;
  if (Value.consume_front("<"))
    std::tie(Width, Value) = Value.split(" x ");
  StringRef Element = Value.take_while(isAlnum);
  StringRef Integer = StringSwitch<StringRef>(Element)
                          .Case("i8", "char")
                          .Case("i16", "short")
                          .Case("i64", "long")
                          // attached() has dropped a scalar's i32.
                          .Case("i32", "int")
                          .Case("undef", "int")
                          .Case("poison", "int")
                          .Default("");
  if (Integer.empty())
    return (Element + Width).str();
  return ((IsSigned ? "" : "u") + Integer + Width).str();
}

static Kernel describeKernel(StringRef IR, StringRef Definition) {
  auto Attached = [&](StringRef Kind) {
    return attached(IR, Definition, Kind);
  };
  Kernel Result;
  Result.Name = symbolIn(Definition);
  for (auto [Name, Type, Qualifiers, Access, Space] :
       zip(Attached("kernel_arg_name"), Attached("kernel_arg_type"),
           Attached("kernel_arg_type_qual"), Attached("kernel_arg_access_qual"),
           Attached("kernel_arg_addr_space")))
    Result.Parameters.push_back({Name.str(), Type.str(), Qualifiers.str(),
                                 Access.str(), numberIn(Space)});

  std::vector<std::string> Attributes;
  for (StringRef Kind : {"reqd_work_group_size", "work_group_size_hint"})
    if (SmallVector<StringRef> Sizes = Attached(Kind); !Sizes.empty())
      Attributes.push_back((Kind + "(" + join(Sizes, ",") + ")").str());
  if (SmallVector<StringRef> Hint = Attached("vec_type_hint"); Hint.size() == 2)
    Attributes.push_back("vec_type_hint(" +
                         hintedType(Hint[0], Hint[1] == "1") + ")");
  Result.Attributes = join(Attributes, " ");
  for (StringRef Size : Attached("reqd_work_group_size"))
    Result.RequiredGroupSize.push_back(numberIn(Size));
  return Result;
}

std::vector<Kernel> kernels(StringRef IR) {
  StringRef Metadata = IR.substr(IR.find("\n!"));
  std::vector<Kernel> Kernels;
  for (StringRef Line : split(IR, '\n'))
    if (Line.consume_front("define ") &&
        Line.contains(" !kernel_arg_addr_space "))
      Kernels.push_back(describeKernel(Metadata, Line));
  return Kernels;
}

std::string withPlainCallingConvention(StringRef IR) {
  std::string Result;
  for (StringRef Line : split(IR, '\n')) {
    // A convention comes before any name or string on its line.
    StringRef Keywords = Line.take_front(Line.find_first_of("@\""));
    for (StringRef Convention : {" spir_kernel", " spir_func"})
      if (size_t At = Keywords.find(Convention); At != StringRef::npos) {
        Result += Line.take_front(At);
        Line = Line.drop_front(At + Convention.size());
      }
    Result += Line;
    Result += '\n';
  }
  return Result;
}

/// The body of a function that does what llvm.<Name>.f16 does to %a, %b and %c.
static std::string halfIntrinsicBody(StringRef Name, unsigned Arity) {
  if (Name == "fmuladd")
    return "%p = fmul half %a, %b\n%r = fadd half %p, %c\n";
  if (Name == "fabs" || Name == "copysign")
    return std::string("%x = bitcast half %a to i16\n%y = bitcast half ") +
           (Arity == 2 ? "%b" : "0.0") +
           " to i16\n%m = and i16 %x, 32767\n%s = and i16 %y, -32768\n"
           "%z = or i16 %m, %s\n%r = bitcast i16 %z to half\n";
  // The optimizer narrows only calls whose result float gives exactly.
  return ("%x = fpext half %a to float\n" +
          Twine(Arity == 2 ? "%y = fpext half %b to float\n" : "") +
          "%z = call float @llvm." + Name + ".f32(float %x" +
          (Arity == 2 ? ", float %y" : "") +
          ")\n%r = fptrunc float %z to half\n")
      .str();
}

std::string withoutHalfIntrinsics(StringRef IR) {
  constexpr std::pair<StringLiteral, unsigned> Intrinsics[] = {
      {"ceil", 1},   {"fabs", 1},   {"floor", 1},  {"nearbyint", 1},
      {"rint", 1},   {"round", 1},  {"trunc", 1},  {"copysign", 2},
      {"maxnum", 2}, {"minnum", 2}, {"fmuladd", 3}};
  std::string Result = IR.str();
  for (auto [Name, Arity] : Intrinsics) {
    std::string Old = ("@llvm." + Name + ".f16(").str();
    std::string New = ("@__hb_" + Name + "_intrinsic(").str();
    if (!StringRef(Result).contains(Old))
      continue;
    SmallVector<StringRef> Pieces;
    auto [Before, After] = StringRef(Result).split("\ndeclare half " + Old);
    std::string Rest = (Before + "\n" + After.split('\n').second).str();
    StringRef(Rest).split(Pieces, Old);
    Result = join(Pieces, New);

    StringRef Parameters[] = {"half %a", "half %b", "half %c"};
    std::string Body = halfIntrinsicBody(Name, Arity);
    std::string Wide = ("@llvm." + Name + ".f32(").str();
    if (StringRef(Body).contains(Wide) && !StringRef(Result).contains(Wide))
      Result += "declare float " + Wide +
                (Arity == 2 ? "float, float)\n" : "float)\n");
    Result += "define internal half " + New +
              join(Parameters, Parameters + Arity, ", ") +
              ") alwaysinline {\n" + Body + "ret half %r\n}\n";
  }
  return Result;
}

std::string withPointerHandles(StringRef IR) {
  std::string Result;
  while (true) {
    auto [Before, Type] = IR.split("target(\"spirv.");
    Result += Before;
    if (Type.empty())
      return Result;
    Result += StringSwitch<StringRef>(Type)
                  .StartsWith("Image", "ptr addrspace(1)")
                  .StartsWith("Pipe", "ptr addrspace(1)")
                  .StartsWith("Sampler", "ptr addrspace(2)")
                  .Default("ptr");
    IR = Type.split(')').second;
  }
}

std::string withTriple(StringRef IR, StringRef Triple) {
  StringRef Key = "\ntarget triple = \"";
  auto [Before, After] = IR.split(Key);
  return (Before + Key + Triple + "\"" + After.split('"').second).str();
}

} // namespace hb::ir
