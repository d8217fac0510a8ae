//===- DispatchBuiltins.cpp - AVX2's builtins, in a program for any x86 ---===//
//
// Without F16C and FMA, each conversion and each fma in a builtin is a call,
// and together they take longer than libm's function on float. libm asks at run
// time what the processor has. After this pass, so does such a builtin, and it
// then runs the code of x86_64-v3.
//
// The operands get there in memory, since the two sides would pass vectors
// differently.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Linker/Linker.h"

#define DEBUG_TYPE "hb-dispatch-builtins"

using namespace llvm;

STATISTIC(NumDispatched, "Number of builtins that ask about the processor");

namespace hb {

constexpr StringLiteral FasterFeatures = "+avx2,+bmi2,+f16c,+fma";

/// Leaves 1 in eax if those are usable, and -1 if not. The compiler's runtime
/// knows that too, but not every front end links it.
constexpr StringLiteral AskProcessor = R"(
  movl $$1, %eax
  cpuid
  notl %ecx
  testl $$0x38001000, %ecx # F16C, AVX, OSXSAVE and FMA
  jnz 2f
  xorl %ecx, %ecx
  xgetbv
  notl %eax
  testl $$6, %eax # The system saves xmm and ymm.
  jnz 2f
  movl $$7, %eax
  cpuid
  movl $$1, %eax
  notl %ebx
  testl $$0x120, %ebx # BMI2 and AVX2
  jz 3f
2:
  movl $$-1, %eax
3:)";

static bool callsRuntime(const Function &Builtin) {
  return any_of(instructions(Builtin), [](const Instruction &I) {
    return isa<FPExtInst, FPTruncInst>(I) ||
           (isa<IntrinsicInst>(I) &&
            cast<IntrinsicInst>(I).getIntrinsicID() == Intrinsic::fma);
  });
}

/// Whether the processor has FasterFeatures. \p Known is 0 until it was asked.
static Value *hasFasterFeatures(IRBuilderBase &B, GlobalVariable &Known) {
  BasicBlock *Entry = B.GetInsertBlock(), *Ask = createBlock(B),
             *Done = createBlock(B);
  LoadInst *Earlier = B.CreateAlignedLoad(B.getInt32Ty(), &Known, Align(4));
  Earlier->setAtomic(AtomicOrdering::Monotonic);
  B.CreateCondBr(B.CreateIsNull(Earlier), Ask, Done);

  B.SetInsertPoint(Ask);
  Value *Answer = B.CreateCall(InlineAsm::get(
      FunctionType::get(B.getInt32Ty(), false), AskProcessor,
      "={ax},~{bx},~{cx},~{dx},~{flags}", /*hasSideEffects=*/true));
  B.CreateAlignedStore(Answer, &Known, Align(4))
      ->setAtomic(AtomicOrdering::Monotonic);
  B.CreateBr(Done);

  B.SetInsertPoint(Done);
  PHINode *Either = B.CreatePHI(B.getInt32Ty(), 2);
  Either->addIncoming(Earlier, Entry);
  Either->addIncoming(Answer, Ask);
  return B.CreateICmpSGT(Either, B.getInt32(0));
}

static Value *callAs(IRBuilderBase &B, const Function &Builtin,
                     FunctionCallee Callee, ArrayRef<Value *> Arguments) {
  CallInst *Call = B.CreateCall(Callee, Arguments);
  Call->setAttributes(
      Builtin.getAttributes().removeFnAttributes(B.getContext()));
  return Call;
}

/// Has the arguments of \p Builtin, and then its result.
static StructType *frameOf(const Function &Builtin) {
  SmallVector<Type *> Fields(Builtin.getFunctionType()->params().begin(),
                             Builtin.getFunctionType()->params().end());
  Fields.push_back(Builtin.getReturnType());
  return StructType::get(Builtin.getContext(), Fields);
}

/// Adds to \p Faster a function that calls \p Builtin on a frame.
static Function *createThunk(Module &Faster, const Function &Builtin,
                             Type *Pointer) {
  IRBuilder<> B(Faster.getContext());
  Function *Thunk = Function::Create(
      FunctionType::get(B.getVoidTy(), Pointer, false),
      GlobalValue::ExternalLinkage, "hb.avx2." + Builtin.getName(), Faster);
  takeProcessor(*Thunk, Builtin);
  Thunk->addFnAttr("target-features", FasterFeatures);
  Thunk->addFnAttr(Attribute::NoInline);
  Thunk->setDoesNotThrow();

  B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", Thunk));
  StructType *Frame = frameOf(Builtin);
  auto Field = [&](unsigned N) {
    return B.CreateStructGEP(Frame, Thunk->getArg(0), N);
  };
  SmallVector<Value *> Arguments;
  // Loads that were merged would have to wait until the stores had retired.
  for (const Argument &Parameter : Builtin.args())
    Arguments.push_back(B.CreateLoad(
        Parameter.getType(), Field(Parameter.getArgNo()), /*isVolatile=*/true));
  const FunctionCallee Declared = Faster.getOrInsertFunction(
      Builtin.getName(), Builtin.getFunctionType(),
      Builtin.getAttributes().removeFnAttributes(B.getContext()));
  Value *Result = callAs(B, Builtin, Declared, Arguments);
  B.CreateStore(Result, Field(Builtin.arg_size()));
  B.CreateRetVoid();
  return Thunk;
}

/// Gives the uses of \p Builtin to a function that calls it or its thunk.
static void dispatch(Function &Builtin, Module &Faster, GlobalVariable &Known) {
  Module &M = *Builtin.getParent();
  Function *Chooser = Function::Create(Builtin.getFunctionType(),
                                       GlobalValue::InternalLinkage, "", M);
  Chooser->setAttributes(
      Builtin.getAttributes().removeFnAttributes(M.getContext()));
  Chooser->addFnAttr(BuiltinAttribute);
  takeProcessor(*Chooser, Builtin);
  Builtin.replaceAllUsesWith(Chooser);

  IRBuilder<> B(BasicBlock::Create(M.getContext(), "", Chooser));
  StructType *Frame = frameOf(Builtin);
  AllocaInst *Slot = B.CreateAlloca(Frame);
  Value *IsFaster = hasFasterFeatures(B, Known);
  BasicBlock *Fast = createBlock(B), *Plain = createBlock(B);
  B.CreateCondBr(IsFaster, Fast, Plain);

  B.SetInsertPoint(Fast);
  for (Argument &Given : Chooser->args())
    B.CreateStore(&Given, B.CreateStructGEP(Frame, Slot, Given.getArgNo()));
  const Function *Thunk = createThunk(Faster, Builtin, Slot->getType());
  B.CreateCall(
       M.getOrInsertFunction(Thunk->getName(), Thunk->getFunctionType()), Slot)
      ->setDoesNotThrow();
  B.CreateRet(B.CreateLoad(Builtin.getReturnType(),
                           B.CreateStructGEP(Frame, Slot, Builtin.arg_size())));

  B.SetInsertPoint(Plain);
  const SmallVector<Value *> Arguments(make_pointer_range(Chooser->args()));
  B.CreateRet(callAs(B, Builtin, &Builtin, Arguments));

  Chooser->takeName(&Builtin);
  Builtin.setName("hb.plain." + Chooser->getName());
  Builtin.removeFnAttr(BuiltinAttribute);
  Builtin.removeFnAttr(Attribute::AlwaysInline);
  Builtin.addFnAttr(Attribute::NoInline);
  ++NumDispatched;
}

bool DispatchBuiltinsPass::apply(Module &M, ModuleAnalysisManager &Analyses) {
  SmallVector<Function *> Slow;
  for (Function &F : M)
    if (F.hasFnAttribute(BuiltinAttribute) && !F.getReturnType()->isVoidTy() &&
        callsRuntime(F))
      Slow.push_back(&F);
  if (Slow.empty())
    return false;

  Type *Int = Type::getInt32Ty(M.getContext());
  auto *Known = new GlobalVariable(M, Int, /*isConstant=*/false,
                                   GlobalValue::InternalLinkage,
                                   Constant::getNullValue(Int), "hb.has.avx2");
  auto Faster = std::make_unique<Module>("hb.avx2", M.getContext());
  Faster->setTargetTriple(M.getTargetTriple());
  Faster->setDataLayout(M.getDataLayout());
  for (Function *Builtin : Slow)
    dispatch(*Builtin, *Faster, *Known);

  // Neither pass asks for an analysis.
  LinkLibraryPass(Library, /*IsOurs=*/true).apply(*Faster, Analyses);
  InlineBuiltinsPass().apply(*Faster, Analyses);
  Linker::linkModules(M, std::move(Faster), Linker::LinkOnlyNeeded,
                      [](Module &Linked, const StringSet<> &Names) {
                        for (const StringRef Name : Names.keys())
                          if (GlobalValue *V = Linked.getNamedValue(Name);
                              V && !V->isDeclaration())
                            V->setLinkage(GlobalValue::InternalLinkage);
                      });
  return true;
}

} // namespace hb
