//===- Support.cpp - What several passes need -----------------------------===//

#include "passes/Support.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace hb {

bool usesHalf(const Function &F) {
  return any_of(instructions(F), [](const Instruction &I) {
    return isHalf(&I) ||
           any_of(I.operand_values(), [](const Value *V) { return isHalf(V); });
  });
}

bool hasHalfArithmetic(const TargetTransformInfo &Processor,
                       LLVMContext &Context) {
  // This is the one query that asks whether an operation on a type is legal.
  return Processor.haveFastSqrt(Type::getHalfTy(Context));
}

bool isKernel(const Function &F) {
  // From release 21, clang puts a kernel's body in a function of its own, and
  // describes the arguments of both.
  return !F.isDeclaration() && F.hasMetadata("kernel_arg_addr_space") &&
         !F.getName().contains("__clang_ocl_kern_imp_");
}

void demoteKernel(Function &F) {
  DISubprogram *Source = F.getSubprogram();
  F.clearMetadata();
  F.setSubprogram(Source);
  F.setLinkage(GlobalValue::InternalLinkage);
  F.setComdat(nullptr);
}

SmallVector<const Function *> reachedFrom(const Function &Root) {
  SmallSetVector<const Function *, 16> Reached;
  Reached.insert(&Root);
  for (size_t Next = 0; Next != Reached.size(); ++Next)
    for (const Instruction &I : instructions(*Reached[Next]))
      if (const auto *Call = dyn_cast<CallBase>(&I);
          Call && Call->getCalledFunction())
        Reached.insert(Call->getCalledFunction());
  return {Reached.begin(), Reached.end()};
}

bool inlineEverything(Function &F, size_t Limit) {
  SmallVector<CallBase *> Calls(collect<CallBase>(F));
  for (size_t Added = 0; !Calls.empty();) {
    CallBase *Call = Calls.pop_back_val();
    const Function *Callee = Call->getCalledFunction();
    if (!Callee || Callee->isDeclaration())
      continue;
    Added += Callee->getInstructionCount();
    InlineFunctionInfo Info;
    if (Added > Limit || !InlineFunction(*Call, Info).isSuccess())
      return false;
    AttributeFuncs::mergeAttributesForInlining(F, *Callee);
    append_range(Calls, Info.InlinedCallSites);
  }
  return true;
}

void makePure(Function &F) {
  F.setDoesNotAccessMemory();
  for (const Attribute::AttrKind Kind :
       {Attribute::NoUnwind, Attribute::Speculatable, Attribute::WillReturn})
    F.addFnAttr(Kind);
}

void simplify(Function &F, StringRef Pipeline,
              FunctionAnalysisManager &Analyses) {
  const std::string Text =
      join(split(Pipeline, "instcombine"), compat::InstCombine);
  FunctionPassManager Passes;
  cantFail(PassBuilder().parsePassPipeline(Passes, Text));
  Analyses.invalidate(F, PreservedAnalyses::none());
  Passes.run(F, Analyses);
}

Function *plainestFunction(Module &M) {
  auto Demands = [](const Function &F) {
    return F.getFnAttribute("target-features").getValueAsString().count('+');
  };
  Function *Plainest = nullptr;
  for (Function &F : M)
    if (!F.isDeclaration() && (!Plainest || Demands(F) < Demands(*Plainest)))
      Plainest = &F;
  return Plainest;
}

void takeProcessor(Function &F, const Function &Model) {
  for (const char *Key : {"target-cpu", "target-features", "tune-cpu"})
    if (Model.hasFnAttribute(Key))
      F.addFnAttr(Model.getFnAttribute(Key));
  compat::copyDenormalModes(F, Model);
}

SmallVector<CallInst *> callsOf(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Use &U : F.uses())
    if (auto *Call = dyn_cast<CallInst>(U.getUser());
        Call && Call->isCallee(&U))
      Calls.push_back(Call);
  return Calls;
}

void replace(Instruction &Old, Value *New) {
  if (isa<Instruction>(New) && !New->hasName())
    New->takeName(&Old);
  Old.replaceAllUsesWith(New);
  Old.eraseFromParent();
}

void rename(Function &F, const std::string &Symbol) {
  if (Function *Other = F.getParent()->getFunction(Symbol)) {
    F.replaceAllUsesWith(Other);
    F.eraseFromParent();
  } else {
    F.setName(Symbol);
  }
}

AllocaInst *createSlot(IRBuilderBase &B, Type *Ty) {
  BasicBlock &Entry = B.GetInsertBlock()->getParent()->getEntryBlock();
  return IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(Ty);
}

BasicBlock *createBlock(IRBuilderBase &B) {
  return BasicBlock::Create(B.getContext(), "",
                            B.GetInsertBlock()->getParent());
}

Instruction *createLoop(IRBuilderBase &B, Value *End, unsigned Step,
                        function_ref<void(Value *)> Body) {
  BasicBlock *Before = B.GetInsertBlock(), *Header = createBlock(B);
  B.CreateBr(Header);
  B.SetInsertPoint(Header);
  PHINode *Index = B.CreatePHI(B.getInt64Ty(), 2);
  Body(Index);
  Value *Next = B.CreateNUWAdd(Index, B.getInt64(Step));
  Index->addIncoming(B.getInt64(0), Before);
  Index->addIncoming(Next, B.GetInsertBlock());
  BasicBlock *After = createBlock(B);
  Instruction *Latch =
      B.CreateCondBr(B.CreateICmpULT(Next, End), Header, After);
  B.SetInsertPoint(After);
  return Latch;
}

void keepRolled(Instruction &Latch, bool MayVectorize) {
  LLVMContext &Context = Latch.getContext();
  auto Hint = [&](StringRef Name) {
    return MDNode::get(Context, MDString::get(Context, Name));
  };
  MDNode *Loop = MDNode::getDistinct(
      Context, {nullptr, Hint(MayVectorize ? "llvm.loop.unroll.disable"
                                           : "llvm.loop.disable_nonforced")});
  Loop->replaceOperandWith(0, Loop);
  Latch.setMetadata(LLVMContext::MD_loop, Loop);
}

Value *mapLanes(IRBuilderBase &B, Value *V,
                function_ref<Value *(Value *)> Scalar) {
  if (!V->getType()->isVectorTy())
    return Scalar(V);
  Value *Result = PoisonValue::get(V->getType());
  for (unsigned Lane = 0; Lane != lanesOf(V->getType()); ++Lane)
    Result = B.CreateInsertElement(
        Result, Scalar(B.CreateExtractElement(V, Lane)), Lane);
  return Result;
}

void allowUnrolling(Function &F) {
  for (BasicBlock &Block : F) {
    Instruction &Latch = *Block.getTerminator();
    if (findOptionMDForLoopID(Latch.getMetadata(LLVMContext::MD_loop),
                              "llvm.loop.unroll.disable"))
      Latch.setMetadata(LLVMContext::MD_loop, nullptr);
  }
}

Value *reinterpret(IRBuilderBase &B, Value *V, Type *To) {
  if (CastInst::isBitCastable(V->getType(), To))
    return B.CreateBitCast(V, To);
  const DataLayout &Layout = B.GetInsertBlock()->getModule()->getDataLayout();
  AllocaInst *Source = createSlot(B, V->getType());
  AllocaInst *Copy = createSlot(B, To);
  B.CreateStore(V, Source);
  B.CreateMemCpy(Copy, Copy->getAlign(), Source, Source->getAlign(),
                 std::min<uint64_t>(Layout.getTypeStoreSize(V->getType()),
                                    Layout.getTypeStoreSize(To)));
  return B.CreateLoad(To, Copy);
}

std::optional<Mangled> Mangled::parse(StringRef Symbol) {
  size_t Length = 0;
  if (!Symbol.consume_front("_Z") || Symbol.consumeInteger(10, Length) ||
      Length > Symbol.size())
    return std::nullopt;
  return Mangled{Symbol.take_front(Length), Symbol.drop_front(Length)};
}

std::string Mangled::str() const {
  return ("_Z" + Twine(Name.size()) + Name + Parameters).str();
}

} // namespace hb
