//===- Support.cpp - What several passes need -----------------------------===//

#include "finish/Support.h"

#include "llvm/Analysis/TargetTransformInfo.h"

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
  for (const char *Key : {"target-cpu", "target-features", "tune-cpu",
                          "denormal-fp-math", "denormal-fp-math-f32"})
    if (Model.hasFnAttribute(Key))
      F.addFnAttr(Model.getFnAttribute(Key));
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

BranchInst *createLoop(IRBuilderBase &B, Value *End, unsigned Step,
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
  BranchInst *Latch = B.CreateCondBr(B.CreateICmpULT(Next, End), Header, After);
  B.SetInsertPoint(After);
  return Latch;
}

void keepRolled(BranchInst &Latch, bool MayVectorize) {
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
