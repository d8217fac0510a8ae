//===- WidenAccess.cpp - Loads and stores for several work-items ----------===//
//
// Whether the lanes' addresses follow one another is asked at run time. The
// question folds away where the driver knows the answer, as it mostly does once
// it has the size of the work-group.
//
//===----------------------------------------------------------------------===//

#include "finish/vectorize/Widener.h"

#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace hb {

/// One lane of an address. Adding what is uniform costs less than taking a lane
/// out of a vector, and the rest is often the same in every iteration of a
/// loop.
Value *Widener::laneOf(Value *V, unsigned Lane) {
  if (Known.isUniform(V))
    return scalarOf(V);
  auto *I = dyn_cast<Instruction>(V);
  const bool IsCheap = I && (isa<GetElementPtrInst, SExtInst, ZExtInst>(I) ||
                             I->getOpcode() == Instruction::Add);
  if (!IsCheap || count_if(I->operands(),
                           [&](Value *X) { return !Known.isUniform(X); }) != 1)
    return B.CreateFreeze(B.CreateExtractElement(vectorOf(V), Lane));
  Instruction *New =
      copy(*I, [&](Use &Operand) { return laneOf(Operand, Lane); });
  New->dropPoisonGeneratingFlags();
  return New;
}

/// One access from \p First on; \p Mask is null if every lane takes part.
Value *Widener::emitRun(Instruction &I, Value *First, Value *Mask) {
  FixedVectorType *Ty = wide(getLoadStoreType(&I));
  const Align Alignment = getLoadStoreAlignment(&I);
  Value *Stored = isa<StoreInst>(I) ? vectorOf(I.getOperand(0)) : nullptr;
  if (!Mask) {
    if (!Stored)
      return B.CreateAlignedLoad(Ty, First, Alignment);
    B.CreateAlignedStore(Stored, First, Alignment);
    return nullptr;
  }

  // Processors mask integers of 16 bits, but not halves.
  Type *Bits = isHalf(Ty) ? VectorType::getInteger(Ty) : Ty;
  Mask = B.CreateShuffleVector(
      Mask, createReplicatedMask(lanesOf(Ty) / Lanes, Lanes));
  if (!Stored)
    return B.CreateBitCast(B.CreateMaskedLoad(Bits, First, Alignment, Mask),
                           Ty);
  B.CreateMaskedStore(B.CreateBitCast(Stored, Bits), First, Alignment, Mask);
  return nullptr;
}

/// An access for each lane, in order, at the address that \p Place gives.
Value *Widener::emitScattered(Instruction &I,
                              function_ref<Value *(unsigned)> Place) {
  Type *Ty = getLoadStoreType(&I);
  const Align Alignment = getLoadStoreAlignment(&I);
  // What fits a register moves as one integer.
  const unsigned Size = Ty->getPrimitiveSizeInBits();
  Type *Moved = Size <= 64 && isPowerOf2_32(Size) ? B.getIntNTy(Size) : Ty;
  const unsigned Width = lanesOf(Moved);

  if (isa<StoreInst>(I)) {
    Value *All = B.CreateBitCast(vectorOf(I.getOperand(0)), wide(Moved));
    for (unsigned Lane = 0; Lane != Lanes; ++Lane) {
      Value *One = Moved->isVectorTy()
                       ? B.CreateShuffleVector(
                             All, createSequentialMask(Lane * Width, Width, 0))
                       : B.CreateExtractElement(All, Lane);
      B.CreateAlignedStore(One, Place(Lane), Alignment);
    }
    return nullptr;
  }

  SmallVector<Value *> Loaded;
  for (unsigned Lane = 0; Lane != Lanes; ++Lane)
    Loaded.push_back(B.CreateAlignedLoad(Moved, Place(Lane), Alignment));
  if (Moved->isVectorTy())
    return concatenateVectors(B, Loaded);
  Value *All = PoisonValue::get(wide(Moved));
  for (unsigned Lane = 0; Lane != Lanes; ++Lane)
    All = B.CreateInsertElement(All, Loaded[Lane], Lane);
  return B.CreateBitCast(All, wide(Ty));
}

Value *Widener::emitAccess(Instruction &I, Value *Mask) {
  Value *Pointer = getLoadStorePointerOperand(&I);
  const uint64_t Size =
      I.getModule()->getDataLayout().getTypeStoreSize(getLoadStoreType(&I));
  Value *IsFull = FullMasks.lookup(Mask);
  if (!IsFull)
    IsFull = B.CreateAndReduce(Mask);
  auto OneByOne = [&] { return emitLaneLoop(I, Mask); };
  auto Run = [&](Value *First) {
    return HasMasks && IsFull != B.getTrue()
               ? emitRun(I, First, Mask)
               : choose(
                     IsFull, [&] { return emitRun(I, First, nullptr); },
                     OneByOne);
  };
  auto Scattered = [&](function_ref<Value *(unsigned)> Place) {
    return choose(IsFull, [&] { return emitScattered(I, Place); }, OneByOne);
  };

  if (Known.of(Pointer) != Shape::Varying) {
    const Parts P = affinePartsOf(Pointer);
    auto Place = [&](unsigned Lane) {
      return B.CreateGEP(B.getInt8Ty(), P.Scalar,
                         B.CreateMul(P.Step, B.getInt64(Lane)));
    };
    return choose(
        P.Holds,
        [&] {
          return choose(
              B.CreateICmpEQ(P.Step, B.getInt64(Size)),
              [&] { return Run(P.Scalar); }, [&] { return Scattered(Place); });
        },
        OneByOne);
  }

  // An index that was clamped, say, is a run except at the edges. The two ends
  // rule out most other cases cheaply.
  auto Place = [&](unsigned Lane) { return laneOf(Pointer, Lane); };
  Value *First = Place(0);
  auto Number = [&](Value *Address) {
    return B.CreatePtrToInt(Address,
                            Address->getType()->getWithNewType(B.getInt64Ty()));
  };
  Value *Start = Number(First), *End = Number(Place(Lanes - 1));
  Value *IsRun = choose(
      B.CreateICmpEQ(B.CreateSub(End, Start), B.getInt64(Size * (Lanes - 1))),
      [&] {
        Constant *Numbers = laneNumbers(B.getInt64Ty());
        Value *Wanted = B.CreateAdd(
            B.CreateVectorSplat(Lanes, Start),
            B.CreateMul(Numbers, ConstantInt::get(Numbers->getType(), Size)));
        return B.CreateAndReduce(
            B.CreateICmpEQ(Wanted, B.CreateFreeze(Number(vectorOf(Pointer)))));
      },
      [&] { return B.getFalse(); });
  return choose(
      IsRun, [&] { return Run(First); }, [&] { return Scattered(Place); });
}

} // namespace hb
