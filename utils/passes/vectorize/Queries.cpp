//===- Queries.cpp - What a work-item asks of its launch ------------------===//

#include "passes/vectorize/Queries.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace hb {

constexpr StringLiteral QueryName = "hb.query", BarrierName = "hb.barrier";

static const CallInst *callNamed(const Value *V, StringRef Name) {
  const auto *Call = dyn_cast<CallInst>(V);
  return Call && Call->getCalledOperand()->getName() == Name ? Call : nullptr;
}

std::optional<Query> Query::of(const Value *V) {
  const CallInst *Call = callNamed(V, QueryName);
  if (!Call)
    return std::nullopt;
  auto Operand = [&](unsigned N) {
    return unsigned(cast<ConstantInt>(Call->getArgOperand(N))->getZExtValue());
  };
  return Query{Kind(Operand(0)), Operand(1)};
}

Value *Query::emit(IRBuilderBase &B) const {
  auto *Callee =
      cast<Function>(B.GetInsertBlock()
                         ->getModule()
                         ->getOrInsertFunction(QueryName, B.getInt64Ty(),
                                               B.getInt32Ty(), B.getInt32Ty())
                         .getCallee());
  makePure(*Callee);
  // The optimizer must not merge two queries into one with variable operands.
  Callee->addFnAttr(Attribute::NoMerge);
  return B.CreateCall(Callee, {B.getInt32(What), B.getInt32(Dimension)});
}

bool isBarrier(const Value *V) { return callNamed(V, BarrierName) != nullptr; }

static void emitBarrier(IRBuilderBase &B) {
  CallInst *Call =
      B.CreateCall(B.GetInsertBlock()->getModule()->getOrInsertFunction(
          BarrierName, B.getVoidTy()));
  Call->setConvergent();
  Call->setDoesNotThrow();
}

StringRef driverName(const Function &F) {
  const std::optional<Mangled> Symbol = Mangled::parse(F.getName());
  StringRef Name = Symbol ? Symbol->Name : "";
  Name.consume_front("_cl_");
  return Name;
}

Value *askDriver(IRBuilderBase &B, StringRef Name,
                 std::optional<unsigned> Dimension) {
  Module &M = *B.GetInsertBlock()->getModule();
  if (!Dimension)
    return B.CreateZExt(B.CreateCall(M.getOrInsertFunction(
                            Mangled{Name, "v"}.str(), B.getInt32Ty())),
                        B.getInt64Ty());
  return B.CreateCall(M.getOrInsertFunction(Mangled{Name, "j"}.str(),
                                            B.getInt64Ty(), B.getInt32Ty()),
                      B.getInt32(*Dimension));
}

static bool namesBarrier(StringRef Name) {
  return Name == "barrier" || Name == "work_group_barrier";
}

bool isWorkItemFunction(const Function &F) {
  constexpr StringLiteral Names[] = {"get_enqueued_local_size",
                                     "get_global_id",
                                     "get_global_linear_id",
                                     "get_global_offset",
                                     "get_global_size",
                                     "get_group_id",
                                     "get_local_id",
                                     "get_local_linear_id",
                                     "get_local_size",
                                     "get_num_groups",
                                     "get_work_dim"};
  return is_contained(Names, driverName(F)) || namesBarrier(driverName(F));
}

namespace {

class Answers {
public:
  Answers(IRBuilder<> &B, const LaunchFacts &For) : B(B), For(For) {}

  Value *of(CallInst &Call, StringRef Name) {
    if (Name == "get_work_dim")
      return B.CreateTrunc(Query{Query::WorkDim}.emit(B), Call.getType());
    if (Name == "get_local_linear_id")
      return linear("get_local_id", "get_local_size");
    if (Name == "get_global_linear_id")
      return linear("get_global_id", "get_global_size");
    // Beyond the last dimension, sizes are 1 and all else is 0.
    Value *Result =
        B.getInt64(Name.contains("_size") || Name == "get_num_groups");
    Value *Asked = Call.getArgOperand(0);
    for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension) {
      Value *IsAsked = B.CreateICmpEQ(Asked, B.getInt32(Dimension));
      if (IsAsked == B.getTrue())
        return in(Name, Dimension);
      if (IsAsked != B.getFalse())
        Result = B.CreateSelect(IsAsked, in(Name, Dimension), Result);
    }
    return Result;
  }

private:
  Value *in(StringRef Name, unsigned Dimension) {
    Value *LocalSize = B.getInt64(For.LocalSize[Dimension]);
    if (Name.contains("_local_size"))
      return LocalSize;
    if (Name == "get_num_groups")
      return B.CreateExactUDiv(in("get_global_size", Dimension), LocalSize);
    auto Ask = [&](Query::Kind What) { return Query{What, Dimension}.emit(B); };
    if (Name == "get_global_id")
      return Ask(Query::GlobalId);
    if (Name == "get_global_size")
      return Ask(Query::GlobalSize);
    if (Name == "get_global_offset")
      return For.HasOffset ? Ask(Query::GlobalOffset) : B.getInt64(0);
    if (Name == "get_local_id")
      return For.Groups[Dimension] == 1 && For.LocalSize[Dimension] != 1
                 ? Ask(Query::LocalId)
                 : B.CreateURem(Ask(Query::LocalId), LocalSize);
    assert(Name == "get_group_id" && "no other work-item function is left");
    Value *First =
        B.CreateMul(Ask(Query::BlockId), B.getInt64(For.Groups[Dimension]));
    return For.Groups[Dimension] == 1
               ? First
               : B.CreateAdd(First,
                             B.CreateUDiv(Ask(Query::LocalId), LocalSize));
  }

  Value *linear(StringRef Id, StringRef Size) {
    Value *Sum = B.getInt64(0);
    for (unsigned Dimension = Dimensions; Dimension-- != 0;) {
      Sum = B.CreateMul(Sum, in(Size, Dimension));
      Sum = B.CreateAdd(Sum, in(Id, Dimension));
      if (Id == "get_global_id")
        Sum = B.CreateSub(Sum, in("get_global_offset", Dimension));
    }
    return Sum;
  }

  IRBuilder<> &B;
  const LaunchFacts &For;
};

} // namespace

void replaceQueries(Function &Item, const LaunchFacts &For) {
  for (CallInst *Call : collect<CallInst>(Item)) {
    const Function *Callee = Call->getCalledFunction();
    if (!Callee || !Callee->isDeclaration() || !isWorkItemFunction(*Callee))
      continue;
    const StringRef Name = driverName(*Callee);
    IRBuilder<> B(Call);
    if (namesBarrier(Name)) {
      emitBarrier(B);
      Call->eraseFromParent();
    } else {
      replace(*Call, Answers(B, For).of(*Call, Name));
    }
  }
}

void boundQueries(Function &Item, const LaunchFacts &For) {
  for (CallInst *Call : collect<CallInst>(Item)) {
    const std::optional<Query> Asked = Query::of(Call);
    if (!Asked || (!For.IsSmall && Asked->What != Query::LocalId))
      continue;
    // Lanes that are masked off have ids too, up to the next power of two.
    const uint64_t Size = PowerOf2Ceil(For.blockSize(Asked->Dimension));
    uint64_t Bound = 2 * LaunchFacts::SmallId;
    if (Asked->What == Query::LocalId)
      Bound = Size;
    else if (Asked->What == Query::BlockId)
      Bound /= Size;
    Call->setMetadata(LLVMContext::MD_range,
                      MDBuilder(Item.getContext())
                          .createRange(APInt(64, 0), APInt(64, Bound)));
  }
}

} // namespace hb
