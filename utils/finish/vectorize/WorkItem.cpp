//===- WorkItem.cpp - A kernel as a function of its work-item -------------===//

#include "finish/vectorize/WorkItem.h"

#include "finish/vectorize/Widener.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LowerSwitch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hb {

/// Beyond these, vector code takes too long to compile, or too much stack.
constexpr unsigned InstructionLimit = 4000;
constexpr uint64_t PrivateBytesLimit = 1024;

constexpr unsigned Dimensions = 3;
/// The first two differ between the work-items of a group.
constexpr StringLiteral Queries[] = {
    "get_global_id",  "get_local_id", "get_local_size",   "get_global_size",
    "get_num_groups", "get_group_id", "get_global_offset"};
constexpr unsigned LocalSize = 2;

Value *callQuery(IRBuilderBase &B, StringRef Name, unsigned Dimension) {
  CallInst *Call = B.CreateCall(
      B.GetInsertBlock()->getModule()->getOrInsertFunction(
          Mangled{Name, "j"}.str(), B.getInt64Ty(), B.getInt32Ty()),
      B.getInt32(Dimension));
  Call->setDoesNotAccessMemory();
  Call->setDoesNotThrow();
  Call->addFnAttr(Attribute::WillReturn);
  return Call;
}

Value *firstIdOfRow(IRBuilderBase &B) {
  Value *Group = callQuery(B, "get_group_id", 0);
  Value *Start = B.CreateMul(Group, callQuery(B, "get_local_size", 0));
  return B.CreateAdd(Start, callQuery(B, "get_global_offset", 0));
}

void callSpan(IRBuilderBase &B, Function &F, Value *Skipped, Value *Count) {
  SmallVector<Value *> Arguments(
      make_pointer_range(B.GetInsertBlock()->getParent()->args()));
  for (unsigned Query = 0; Query != std::size(Queries); ++Query)
    for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension) {
      Value *Answer = callQuery(B, Queries[Query], Dimension);
      if (Query < LocalSize && Dimension == 0)
        Answer = Query == 0 ? B.CreateAdd(firstIdOfRow(B), Skipped) : Skipped;
      Arguments.push_back(Answer);
    }
  Arguments.push_back(Count);
  B.CreateCall(&F, Arguments);
}

static std::optional<Mangled> driverSymbolOf(const CallInst &Call) {
  const Function *Callee = Call.getCalledFunction();
  return Callee && Callee->isDeclaration() ? Mangled::parse(Callee->getName())
                                           : std::nullopt;
}

/// False if \p F grows too large.
static bool inlineEverything(Function &F) {
  SmallVector<CallBase *> Calls(collect<CallBase>(F));
  // Clang's code shrinks to a third once it is simplified.
  for (size_t Size = 0; !Calls.empty();) {
    CallBase *Call = Calls.pop_back_val();
    const Function *Callee = Call->getCalledFunction();
    if (!Callee || Callee->isDeclaration())
      continue;
    InlineFunctionInfo Info;
    Size += Callee->getInstructionCount();
    if (Size > 3 * InstructionLimit || !InlineFunction(*Call, Info).isSuccess())
      return false;
    append_range(Calls, Info.InlinedCallSites);
  }
  return true;
}

/// The driver's integer builtins that go into indices; null for any other.
static Value *expandIndexBuiltin(CallInst &Call, Mangled Symbol) {
  if (!Call.getType()->isIntegerTy(32) || !Symbol.Name.consume_front("_cl_"))
    return nullptr;
  IRBuilder<> B(&Call);
  const SmallVector<Value *, 3> X(Call.args());
  const bool IsSigned = Symbol.Parameters.front() == 'i';
  auto Min = [&](Value *P, Value *Q) {
    return B.CreateBinaryIntrinsic(IsSigned ? Intrinsic::smin : Intrinsic::umin,
                                   P, Q);
  };
  auto Max = [&](Value *P, Value *Q) {
    return B.CreateBinaryIntrinsic(IsSigned ? Intrinsic::smax : Intrinsic::umax,
                                   P, Q);
  };
  if (Symbol.Name == "min")
    return Min(X[0], X[1]);
  if (Symbol.Name == "max")
    return Max(X[0], X[1]);
  if (Symbol.Name == "clamp")
    return Min(Max(X[0], X[1]), X[2]);
  if (Symbol.Name == "mul24")
    return B.CreateMul(X[0], X[1]);
  if (Symbol.Name == "mad24")
    return B.CreateAdd(B.CreateMul(X[0], X[1]), X[2]);
  return nullptr;
}

/// Answers the work-item functions from the arguments of \p Item.
static void replaceQueries(Function &Item, Span Of) {
  const unsigned Index = Item.arg_size() - 1;
  auto Answer = [&](size_t Query, unsigned Dimension) {
    return Item.getArg(Index - (std::size(Queries) - Query) * Dimensions +
                       Dimension);
  };
  IRBuilder<> B(&Item.front().front());
  std::array<Value *, Dimensions> Offsets = {Item.getArg(Index), B.getInt64(0),
                                             B.getInt64(0)};
  if (Of == Span::Group) {
    Value *Rest = B.CreateTrunc(Offsets[0], B.getInt32Ty());
    for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension) {
      Value *Size = B.CreateTrunc(Answer(LocalSize, Dimension), B.getInt32Ty());
      // No processor divides vectors of integers, and these are small.
      Value *Quotient = B.CreateFPToSI(
          B.CreateFDiv(B.CreateFAdd(B.CreateSIToFP(Rest, B.getFloatTy()),
                                    ConstantFP::get(B.getFloatTy(), 0.5)),
                       B.CreateSIToFP(Size, B.getFloatTy())),
          B.getInt32Ty());
      Offsets[Dimension] = B.CreateZExt(
          B.CreateSub(Rest, B.CreateMul(Quotient, Size)), B.getInt64Ty());
      Rest = Quotient;
    }
  }

  for (CallInst *Call : collect<CallInst>(Item)) {
    const std::optional<Mangled> Symbol = driverSymbolOf(*Call);
    if (!Symbol)
      continue;
    const size_t Query = find(Queries, Symbol->Name) - Queries;
    if (Query == std::size(Queries)) {
      if (Value *Expanded = expandIndexBuiltin(*Call, *Symbol))
        replace(*Call, Expanded);
    } else if (auto *Dimension = dyn_cast<ConstantInt>(Call->getArgOperand(0));
               Dimension && !Dimension->uge(Dimensions)) {
      B.SetInsertPoint(Call);
      Value *Result = Answer(Query, Dimension->getZExtValue());
      if (Query < LocalSize)
        Result = B.CreateAdd(Result, Offsets[Dimension->getZExtValue()]);
      replace(*Call, Result);
    }
  }
}

/// \p V, an int, extended to a long by computing in long. That is the same for
/// signed arithmetic, which does not overflow, and for an id within its span.
static Value *widenIndex(IRBuilder<> &B, Value *V, bool IsSigned, Value *Index,
                         unsigned Depth = 6) {
  if (Value *FirstId = nullptr;
      match(V, m_Trunc(m_Add(m_Value(FirstId), m_Specific(Index)))))
    return B.CreateAdd(B.CreateIntCast(B.CreateTrunc(FirstId, V->getType()),
                                       B.getInt64Ty(), IsSigned),
                       Index);
  auto *Operator = dyn_cast<BinaryOperator>(V);
  if (!IsSigned || Depth == 0 ||
      !isa_and_nonnull<OverflowingBinaryOperator>(Operator) ||
      !Operator->hasNoSignedWrap())
    return B.CreateIntCast(V, B.getInt64Ty(), IsSigned);
  Value *X = widenIndex(B, Operator->getOperand(0), IsSigned, Index, Depth - 1);
  Value *Y = widenIndex(B, Operator->getOperand(1), IsSigned, Index, Depth - 1);
  return B.CreateBinOp(Operator->getOpcode(), X, Y);
}

/// Spares most addresses the test for an index that has wrapped around.
static void widenIndices(Function &Item) {
  for (CastInst *Cast : collect<CastInst>(Item))
    if (isa<SExtInst, ZExtInst>(Cast) && Cast->getSrcTy()->isIntegerTy(32) &&
        Cast->getType()->isIntegerTy(64)) {
      IRBuilder<> B(Cast);
      replace(*Cast, widenIndex(B, Cast->getOperand(0), isa<SExtInst>(Cast),
                                Item.getArg(Item.arg_size() - 1)));
    }
}

/// Drops what only advises the optimizer about one work-item.
static void dropAdvice(Function &Item) {
  stripDebugInfo(Item);
  for (IntrinsicInst *Call : collect<IntrinsicInst>(Item))
    if (Call->isAssumeLikeIntrinsic() && Call->use_empty())
      Call->eraseFromParent();
}

/// Whether \p V is or points into memory that the driver gives to kernels
/// alone.
static bool isLocalVariable(const Value *V) {
  if (const auto *Variable = dyn_cast<GlobalVariable>(V))
    return !Variable->isConstant();
  const auto *Expression = dyn_cast<ConstantExpr>(V);
  return Expression && any_of(Expression->operand_values(), isLocalVariable);
}

static bool canRunInLockstep(Function &Item, const LoopInfo &Loops) {
  uint64_t PrivateBytes = 0;
  for (const Instruction &I : instructions(Item)) {
    if (!Widener::supports(I) || any_of(I.operand_values(), isLocalVariable))
      return false;
    if (const auto *Slot = dyn_cast<AllocaInst>(&I))
      PrivateBytes += Item.getParent()->getDataLayout().getTypeAllocSize(
          Slot->getAllocatedType());
    // The remaining queries may depend on who asks.
    if (const auto *Call = dyn_cast<CallInst>(&I))
      if (auto Symbol = driverSymbolOf(*Call);
          Symbol && Symbol->Name.contains("get_"))
        return false;
  }
  ReversePostOrderTraversal<const Function *> Blocks(&Item);
  return PrivateBytes <= PrivateBytesLimit &&
         Item.getInstructionCount() <= InstructionLimit &&
         !containsIrreducibleCFG<const BasicBlock *>(Blocks, Loops) &&
         all_of(Loops.getLoopsInPreorder(),
                [](const Loop *L) { return L->isLoopSimplifyForm(); });
}

Function *createWorkItem(Function &Kernel, Span Of,
                         FunctionAnalysisManager &Analyses) {
  IRBuilder<> B(Kernel.getContext());
  SmallVector<Type *> Parameters =
      to_vector(Kernel.getFunctionType()->params());
  Parameters.append(std::size(Queries) * Dimensions + 1, B.getInt64Ty());
  Function *Item =
      Function::Create(FunctionType::get(B.getVoidTy(), Parameters, false),
                       GlobalValue::InternalLinkage, "", Kernel.getParent());
  Item->addFnAttrs(
      AttrBuilder(B.getContext(), Kernel.getAttributes().getFnAttrs()));
  B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", Item));
  B.CreateCall(&Kernel,
               SmallVector<Value *>(make_pointer_range(make_range(
                   Item->arg_begin(), Item->arg_begin() + Kernel.arg_size()))));
  B.CreateRetVoid();

  // InstCombine is left out, since it disguises the arithmetic on indices.
  auto Run = [&](StringRef Pipeline, bool LowersSwitches) {
    FunctionPassManager Passes;
    if (LowersSwitches)
      Passes.addPass(LowerSwitchPass());
    cantFail(PassBuilder().parsePassPipeline(Passes, Pipeline));
    Analyses.clear(*Item, "");
    Passes.run(*Item, Analyses);
  };
  if (inlineEverything(*Item)) {
    dropAdvice(*Item);
    Run("sroa,early-cse,simplifycfg,loop(loop-rotate,loop-unroll-full),sroa",
        /*LowersSwitches=*/false);
    replaceQueries(*Item, Of);
    widenIndices(*Item);
    Run("instsimplify,early-cse,adce,simplifycfg", /*LowersSwitches=*/false);
    dropAdvice(*Item);
    Run("loop-simplify,lcssa", /*LowersSwitches=*/true);
    const bool Fits =
        canRunInLockstep(*Item, Analyses.getResult<LoopAnalysis>(*Item));
    Analyses.clear(*Item, "");
    if (Fits)
      return Item;
  }
  Item->eraseFromParent();
  return nullptr;
}

} // namespace hb
