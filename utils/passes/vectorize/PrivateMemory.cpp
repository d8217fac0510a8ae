//===- PrivateMemory.cpp - Private arrays for several work-items ----------===//
//
// An array whose elements are only loaded and stored is interleaved: element i
// of all lanes lies together, so that a uniform index moves one vector. Any
// other has the lanes' copies one after another.
//
//===----------------------------------------------------------------------===//

#include "passes/vectorize/Queries.h"
#include "passes/vectorize/WorkItem.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace hb {

/// The uses of \p Object and of the addresses in it, other than to form those.
static SmallVector<Use *> finalUsesOf(Value &Object) {
  SmallVector<Use *> Final, Pending(make_pointer_range(Object.uses()));
  while (!Pending.empty())
    if (Use *U = Pending.pop_back_val(); isa<GetElementPtrInst>(U->getUser()))
      append_range(Pending, make_pointer_range(U->getUser()->uses()));
    else
      Final.push_back(U);
  return Final;
}

void copyWrittenArguments(Function &Item, const Function &Kernel) {
  auto Reads = [](const Use *U) {
    return isa<LoadInst>(U->getUser()) ||
           (isa<MemCpyInst>(U->getUser()) && U->getOperandNo() == 1);
  };
  IRBuilder<> B(&Item.front().front());
  for (auto [Declared, Passed] : zip(Kernel.args(), Item.args())) {
    if (!Declared.hasByValAttr() || all_of(finalUsesOf(Passed), Reads))
      continue;
    Type *Ty = Declared.getParamByValType();
    AllocaInst *Copy = createSlot(B, Ty);
    Copy->setAlignment(
        std::max(Copy->getAlign(), Declared.getParamAlign().valueOrOne()));
    Passed.replaceAllUsesWith(Copy);
    B.CreateMemCpy(Copy, Align(), &Passed, Align(),
                   Item.getParent()->getDataLayout().getTypeAllocSize(Ty));
  }
}

/// The size of all the loads and stores of \p Slot, if it can be interleaved in
/// such units. Otherwise zero.
static uint64_t unitOf(AllocaInst &Slot) {
  constexpr uint64_t MostUnitsAtOnce = 256;
  const DataLayout &Layout = Slot.getModule()->getDataLayout();
  uint64_t Unit = 0;
  SmallVector<const Use *> Wholesale;
  for (const Use *U : finalUsesOf(Slot)) {
    auto *I = cast<Instruction>(U->getUser());
    if (isa<MemSetInst, MemCpyInst>(I)) {
      Wholesale.push_back(U);
      continue;
    }
    if (!isa<LoadInst, StoreInst>(I) ||
        U->getOperandNo() != (isa<StoreInst>(I) ? 1 : 0))
      return 0;
    const uint64_t Size = Layout.getTypeStoreSize(getLoadStoreType(I));
    if (!isPowerOf2_64(Size) || getLoadStoreAlignment(I) < Size ||
        (Unit != 0 && Unit != Size))
      return 0;
    Unit = Size;
  }
  auto IsInUnits = [&](const Use *U) {
    const auto *Call = cast<MemIntrinsic>(U->getUser());
    const auto *Length = dyn_cast<ConstantInt>(Call->getLength());
    return Length && Length->getZExtValue() % Unit == 0 &&
           Length->getZExtValue() / Unit <= MostUnitsAtOnce &&
           Call->getParamAlign(U->getOperandNo()).valueOrOne() >= Unit;
  };
  return Unit != 0 && all_of(Wholesale, IsInUnits) ? Unit : 0;
}

/// Replaces a memset or a memcpy with loads and stores of \p Unit bytes.
static void splitIntoUnits(MemIntrinsic &Call, uint64_t Unit) {
  IRBuilder<> B(&Call);
  const unsigned WordBytes = std::min<uint64_t>(Unit, 4);
  Type *Word = B.getIntNTy(8 * WordBytes);
  Type *Ty = Unit == WordBytes ? Word : FixedVectorType::get(Word, Unit / 4);
  const uint64_t Length = cast<ConstantInt>(Call.getLength())->getZExtValue();
  auto At = [&](unsigned Operand, uint64_t Offset) {
    return std::pair(
        B.CreateConstGEP1_64(B.getInt8Ty(), Call.getArgOperand(Operand),
                             Offset),
        commonAlignment(Call.getParamAlign(Operand).valueOrOne(), Offset));
  };
  Value *Data = nullptr;
  if (isa<MemSetInst>(Call))
    Data =
        B.CreateBitCast(B.CreateVectorSplat(Unit, Call.getArgOperand(1)), Ty);
  for (uint64_t Offset = 0; Offset != Length; Offset += Unit) {
    if (isa<MemCpyInst>(Call)) {
      const auto [From, Alignment] = At(1, Offset);
      Data = B.CreateAlignedLoad(Ty, From, Alignment);
    }
    const auto [To, Alignment] = At(0, Offset);
    B.CreateAlignedStore(Data, To, Alignment);
  }
  Call.eraseFromParent();
}

/// Multiplies the offsets from \p Pointer by \p Lanes.
static void spreadOffsets(Value &Pointer, Value *Lanes) {
  for (User *U : to_vector(Pointer.users())) {
    auto *Step = dyn_cast<GetElementPtrInst>(U);
    if (!Step)
      continue;
    spreadOffsets(*Step, Lanes);
    const DataLayout &Layout = Step->getModule()->getDataLayout();
    IRBuilder<> B(Step);
    Value *Offset = B.getInt64(0);
    for (auto Index = gep_type_begin(Step); Index != gep_type_end(Step);
         ++Index) {
      Value *Number = B.CreateSExtOrTrunc(Index.getOperand(), B.getInt64Ty());
      StructType *Record = Index.getStructTypeOrNull();
      Offset = B.CreateAdd(
          Offset,
          Record ? B.getInt64(Layout.getStructLayout(Record)->getElementOffset(
                       cast<ConstantInt>(Number)->getZExtValue()))
                 : B.CreateMul(Number, B.getInt64(Layout.getTypeAllocSize(
                                           Index.getIndexedType()))));
    }
    replace(*Step,
            B.CreateGEP(B.getInt8Ty(), &Pointer, B.CreateMul(Offset, Lanes)));
  }
}

void layOutPrivateMemory(Function &Item) {
  const DataLayout &Layout = Item.getParent()->getDataLayout();
  for (AllocaInst *Slot : collect<AllocaInst>(Item)) {
    const uint64_t Unit = unitOf(*Slot);
    if (Unit != 0) {
      SmallSetVector<MemIntrinsic *, 4> Calls;
      for (const Use *U : finalUsesOf(*Slot))
        if (auto *Call = dyn_cast<MemIntrinsic>(U->getUser()))
          Calls.insert(Call);
      for (MemIntrinsic *Call : Calls)
        splitIntoUnits(*Call, Unit);
    }

    IRBuilder<> B(Slot->getNextNode());
    const uint64_t Size =
        alignTo(Layout.getTypeAllocSize(Slot->getAllocatedType()),
                std::max<uint64_t>(Slot->getAlign().value(), Unit));
    Slot->setAllocatedType(ArrayType::get(B.getInt8Ty(), Size));
    Value *Lanes = Query{Query::Lanes}.emit(B);
    Value *Share = B.CreateGEP(B.getInt8Ty(), Slot,
                               B.CreateMul(Query{Query::Lane}.emit(B),
                                           B.getInt64(Unit ? Unit : Size)));
    Slot->replaceUsesWithIf(Share,
                            [&](const Use &U) { return U.getUser() != Share; });
    if (Unit != 0)
      spreadOffsets(*Share, Lanes);
  }
}

} // namespace hb
