//===- Backdate.cpp - Bitcode for an earlier release of LLVM --------------===//
//
// LLVM promises only that a later release reads an earlier one's bitcode. But
// since pointers became opaque, the format has just grown: by attributes, by
// flags on instructions, by fields of debug information, and by a record for
// constant addresses. A module that has none of them is one that LLVM 15 could
// have written. All but the last are hints, so no result changes.
//
//===----------------------------------------------------------------------===//

#include "tools/finish/Backdate.h"

#include "passes/Support.h"
#include "support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace hb {

/// Those of LLVM 15 that a kernel may have.
constexpr StringLiteral OldAttributes =
    "align alignstack alwaysinline builtin byval cold convergent "
    "dereferenceable dereferenceable_or_null elementtype hot immarg inlinehint "
    "inreg minsize mustprogress noalias nobuiltin nocapture noduplicate nofree "
    "noimplicitfloat noinline nomerge nonnull norecurse noredzone noreturn "
    "nosync noundef nounwind null_pointer_is_valid optnone optsize readnone "
    "readonly returned signext speculatable sret ssp sspreq sspstrong strictfp "
    "uwtable willreturn writeonly zeroext";

/// For a function or a call.
template <typename T> static void backdateAttributes(T &Holder) {
  LLVMContext &Context = Holder.getContext();
  AttributeList List = Holder.getAttributes();
  for (const unsigned Index : List.indexes())
    for (const Attribute A : List.getAttributes(Index))
      if (!A.isStringAttribute() &&
          !is_contained(split(OldAttributes, ' '),
                        Attribute::getNameFromAttrKind(A.getKindAsEnum())))
        List = List.removeAttributeAtIndex(Context, Index, A.getKindAsEnum());
  if (Holder.doesNotAccessMemory())
    List = List.addFnAttribute(Context, Attribute::ReadNone);
  else if (Holder.onlyReadsMemory())
    List = List.addFnAttribute(Context, Attribute::ReadOnly);
  Holder.setAttributes(List);
}

static void backdateFlags(Instruction &I) {
  if (auto *Address = dyn_cast<GetElementPtrInst>(&I)) {
    const bool IsInBounds = Address->isInBounds();
    Address->dropPoisonGeneratingFlags();
    Address->setIsInBounds(IsInBounds);
  } else if (isa<CastInst, ICmpInst>(I) || I.getOpcode() == Instruction::Or) {
    I.dropPoisonGeneratingFlags();
    if (isa<FPMathOperator>(I))
      I.copyFastMathFlags(FastMathFlags());
  }
}

/// The alignment was an operand, after the address.
static Value *withAlignmentOperand(IRBuilder<> &B, IntrinsicInst &Call) {
  const unsigned Address = Call.getType()->isVoidTy() ? 1 : 0;
  SmallVector<Value *> Operands(Call.args());
  Operands.insert(Operands.begin() + Address + 1,
                  B.getInt32(Call.getParamAlign(Address).valueOrOne().value()));
  const auto Types =
      to_vector(map_range(Operands, std::mem_fn(&Value::getType)));
  return B.CreateCall(FunctionType::get(Call.getType(), Types, false),
                      Call.getCalledOperand(), Operands);
}

/// Of the intrinsics that are new, those that the optimizer brings in. Any
/// other came from the reader's own front end. Null if \p Call can stay.
static Value *olderFormOf(IntrinsicInst &Call) {
  IRBuilder<> B(&Call);
  const StringRef Name =
      Intrinsic::getBaseName(Call.getIntrinsicID()).split('.').second;
  if (Name == "scmp" || Name == "ucmp") {
    auto IsLess = [&](unsigned Left, unsigned Right) {
      return B.CreateZExt(
          B.CreateICmp(Name == "scmp" ? CmpInst::ICMP_SLT : CmpInst::ICMP_ULT,
                       Call.getArgOperand(Left), Call.getArgOperand(Right)),
          Call.getType());
    };
    Value *Greater = IsLess(1, 0);
    return B.CreateSub(Greater, IsLess(0, 1));
  }
  if (Name == "ldexp" && match(Call.getArgOperand(0), PatternMatch::m_FPOne()))
    return B.CreateUnaryIntrinsic(
        Intrinsic::exp2, B.CreateSIToFP(Call.getArgOperand(1), Call.getType()));
  if (Call.arg_size() == 3 &&
      (Name == "masked.load" || Name == "masked.store" ||
       Name == "masked.gather" || Name == "masked.scatter"))
    return withAlignmentOperand(B, Call);
  return nullptr;
}

static void backdateIntrinsics(Module &M) {
  for (Function &F : M)
    for (IntrinsicInst *Call : collect<IntrinsicInst>(F))
      if (Call->isLifetimeStartOrEnd() || isa<AssumeInst>(Call))
        Call->eraseFromParent();
      else if (Value *Older = olderFormOf(*Call))
        replace(*Call, Older);

  // A declaration follows its calls.
  for (Function *F : to_vector(make_pointer_range(M))) {
    if (!F->isIntrinsic())
      continue;
    if (!F->use_empty()) {
      FunctionType *Called = cast<CallInst>(F->user_back())->getFunctionType();
      if (Called == F->getFunctionType())
        continue;
      Function *Older = Function::Create(Called, F->getLinkage(), "", M);
      Older->takeName(F);
      F->replaceAllUsesWith(Older);
    }
    F->eraseFromParent();
  }
}

/// An instruction serves the reader's optimizer better than a sum of integers.
static void expandConstantAddresses(Instruction &I) {
  for (Use &Operand : I.operands()) {
    auto *Address = dyn_cast<ConstantExpr>(Operand);
    if (!Address || !isa<GEPOperator>(Address))
      continue;
    auto *Phi = dyn_cast<PHINode>(&I);
    BasicBlock *From = Phi ? Phi->getIncomingBlock(Operand) : nullptr;
    Instruction *Expanded = IRBuilder<>(Phi ? From->getTerminator() : &I)
                                .Insert(Address->getAsInstruction());
    if (Phi)
      Phi->setIncomingValueForBlock(From, Expanded);
    else
      Operand.set(Expanded);
    expandConstantAddresses(*Expanded);
  }
}

namespace {

/// Spells an address within another constant as a sum of integers.
struct AddressSummer final : ValueMaterializer {
  explicit AddressSummer(const DataLayout &Layout) : Layout(Layout) {}

  Constant *map(Constant *C) {
    ValueToValueMapTy Done;
    return MapValue(C, Done, RF_NoModuleLevelChanges, nullptr, this);
  }

  Value *materialize(Value *V) override {
    auto *Address = dyn_cast<GEPOperator>(V);
    if (!Address || !isa<Constant>(V))
      return nullptr;
    APInt Offset(Layout.getIndexTypeSizeInBits(V->getType()), 0);
    HasFailed |= !Address->accumulateConstantOffset(Layout, Offset);
    Type *Integer = Layout.getIndexType(V->getType());
    Constant *Base = map(cast<Constant>(Address->getPointerOperand()));
    return HasFailed ? nullptr
                     : ConstantExpr::getIntToPtr(
                           ConstantExpr::getAdd(
                               ConstantExpr::getPtrToInt(Base, Integer),
                               ConstantInt::get(Integer, Offset)),
                           V->getType());
  }

  const DataLayout &Layout;
  bool HasFailed = false;
};

} // namespace

Error backdate(Module &M, StringRef DataLayout) {
  StripDebugInfo(M);
  backdateIntrinsics(M);
  AddressSummer Summer(M.getDataLayout());
  for (GlobalVariable &Variable : M.globals())
    if (Variable.hasInitializer())
      Variable.setInitializer(Summer.map(Variable.getInitializer()));
  for (Function &F : M) {
    for (Instruction *I : collect<Instruction>(F))
      expandConstantAddresses(*I);
    for (Instruction &I : instructions(F)) {
      for (Use &Operand : I.operands())
        if (auto *C = dyn_cast<Constant>(Operand))
          Operand.set(Summer.map(C));
      backdateFlags(I);
      if (auto *Call = dyn_cast<CallInst>(&I))
        backdateAttributes(*Call);
    }
  }
  // Calls have asked their callees what they do to memory.
  for (Function &F : M)
    backdateAttributes(F);
  if (Summer.HasFailed)
    return makeError("the program has a constant address that the driver's "
                     "LLVM cannot read; build half-builtins with that LLVM");

  // LLVM 15 links this flag only as Max, and later readers convert that.
  if (NamedMDNode *Flags = M.getModuleFlagsMetadata())
    for (MDNode *Flag : Flags->operands())
      if (cast<MDString>(Flag->getOperand(1))->getString() == "PIC Level")
        Flag->replaceOperandWith(
            0, ConstantAsMetadata::get(ConstantInt::get(
                   Type::getInt32Ty(M.getContext()), Module::Max)));
  M.setDataLayout(DataLayout);
  return Error::success();
}

} // namespace hb
