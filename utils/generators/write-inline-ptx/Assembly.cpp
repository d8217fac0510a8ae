//===- Assembly.cpp - A builtin's code as a block of PTX ------------------===//
//
// Each builtin is inlined into a function without parameters, in which inline
// assembly moves the values from and to placeholders. The body that the back
// end makes of that is a block of inline assembly itself.
//
//===----------------------------------------------------------------------===//

#include "generators/write-inline-ptx/Builtin.h"

#include "passes/Machine.h"
#include "support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"

using namespace llvm;

namespace hb {
namespace {

/// Starts the number of an operand. The back end never writes it.
constexpr char Placeholder = '`';

class Wrapper {
public:
  Wrapper(const Builtin &Of, const Twine &Name) : B(Of.Code->getContext()) {
    Function *F = Function::Create(FunctionType::get(B.getVoidTy(), false),
                                   GlobalValue::ExternalLinkage, Name,
                                   Of.Code->getParent());
    B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", F));
    const ValueType &Last = Of.Parameters.back();
    Operand = Of.Result.registers() + (Of.stores() ? Last.registers() : 0);
    SmallVector<Value *> Arguments;
    for (auto [Type, Parameter] : zip(Of.Parameters, Of.Code->args()))
      Arguments.push_back(Type.IsPointer ? B.CreateAlloca(bitsOf(Type))
                                         : read(Type, Parameter.getType()));
    Operand = 0;
    write(Of.Result, B.CreateCall(Of.Code, Arguments));
    if (Of.stores())
      write(Last, B.CreateLoad(bitsOf(Last), Arguments.back()));
    B.CreateRetVoid();
  }

private:
  /// An element for each register.
  Type *bitsOf(const ValueType &Type) {
    return FixedVectorType::get(
        B.getIntNTy(Type.isPacked() ? 32 : Type.elementBits()),
        Type.registers());
  }

  /// Moves the next operand from \p From, or else into the result.
  Value *move(const ValueType &Type, Value *From = nullptr) {
    llvm::Type *Register = B.getIntNTy(Type.registerBits());
    const std::string Move = "mov.b" + utostr(Type.registerBits()) + " ";
    const std::string Name = Placeholder + utostr(Operand++);
    const std::string Constraint(1, Type.constraint());
    if (!From)
      return B.CreateCall(InlineAsm::get(FunctionType::get(Register, false),
                                         Move + "$0, " + Name + ";",
                                         "=" + Constraint,
                                         /*hasSideEffects=*/true));
    return B.CreateCall(
        InlineAsm::get(FunctionType::get(B.getVoidTy(), Register, false),
                       Move + Name + ", $0;", Constraint,
                       /*hasSideEffects=*/true),
        B.CreateZExt(From, Register));
  }

  Value *read(const ValueType &Type, llvm::Type *As) {
    Value *Bits = PoisonValue::get(bitsOf(Type));
    for (unsigned I = 0; I != Type.registers(); ++I)
      Bits = B.CreateInsertElement(
          Bits, B.CreateTrunc(move(Type), Bits->getType()->getScalarType()), I);
    return B.CreateBitCast(Bits, As);
  }

  void write(const ValueType &Type, Value *V) {
    V = B.CreateBitCast(V, bitsOf(Type));
    for (unsigned I = 0; I != Type.registers(); ++I)
      move(Type, B.CreateExtractElement(V, I));
  }

  IRBuilder<> B;
  unsigned Operand = 0;
};

} // namespace

static void optimize(Module &M, TargetMachine &Machine) {
  PassBuilder Builder(&Machine);
  ModulePassManager Passes;
  cantFail(Builder.parsePassPipeline(
      Passes, "globaldce,always-inline,globaldce,function(sroa)"));
  Passes.addPass(createModuleToFunctionPassAdaptor(InstCombinePass()));
  runPasses(Passes, M, Builder);
}

static Expected<std::string> compile(Module &M, StringRef CPU) {
  std::unique_ptr<TargetMachine> Machine;
  if (Error Failure =
          createMachine(tripleOf(M), CPU, "+ptx70").moveInto(Machine))
    return Failure;
  InitializeAllAsmPrinters();
  optimize(M, *Machine);

  SmallString<0> Text;
  raw_svector_ostream Stream(Text);
  legacy::PassManager Passes;
  // The first kind of file is assembly, whose name varies between releases.
  Machine->addPassesToEmitFile(Passes, Stream, nullptr, CodeGenFileType());
  Passes.run(M);
  return Text.str().str();
}

/// \p Body with its operands numbered as clang does it. Its registers and
/// labels get names that hide none of the compiler's.
static std::string asBlock(StringRef Body) {
  Body = Body.rtrim();
  // A rare path follows the return of the common one.
  const bool Branches = !Body.consume_back("ret;") || Body.contains("\tret;");
  std::string Block = "{\n";
  for (StringRef Line : split(Body, '\n')) {
    Line = Line.split("//").first.trim();
    for (const char C : Line == "ret;" ? "bra hb_end;" : Line)
      Block += C == '%' || C == '$' ? "hb_"
               : C == Placeholder   ? "%"
               : C == '\t'          ? " "
                                    : std::string(1, C);
    Block += Line.empty() ? "" : "\n";
  }
  return Block + (Branches ? "hb_end:\n}" : "}");
}

Error writeAssembly(Module &Library, StringRef CPU,
                    MutableArrayRef<Builtin> Builtins) {
  for (size_t I = 0; I != Builtins.size(); ++I)
    if (!Builtins[I].forwards())
      Wrapper(Builtins[I], "builtin" + Twine(I));
  Expected<std::string> Text = compile(Library, CPU);
  if (!Text)
    return Text.takeError();

  for (StringRef Function : drop_begin(split(*Text, ".func builtin"))) {
    size_t Index = 0;
    Function.consumeInteger(10, Index);
    const StringRef Body = Function.split('{').second.rsplit('}').first;
    if (Body.contains("\tcall"))
      return makeError(Builtins[Index].Name + " makes a call");
    Builtins[Index].Assembly = asBlock(Body);
  }
  return Error::success();
}

} // namespace hb
