//===- WidenAccess.cpp - Loads and stores for several work-items ----------===//

#include "passes/vectorize/Widener.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace hb {

constexpr int64_t PageBytes = 4096;

/// Emits one access for one shape of its address.
class Widener::Transfer {
public:
  Transfer(Widener &Wide, Instruction &I, const Shape &Address, Value *Mask)
      : Wide(Wide), B(Wide.B), I(I), Mask(Mask),
        Pointer(getLoadStorePointerOperand(&I)), Ty(getLoadStoreType(&I)),
        // Pointers move as integers.
        Field(Ty->isPointerTy() ? B.getInt64Ty() : Ty->getScalarType()),
        FieldBytes(Field->getScalarSizeInBits() / 8),
        Layout(I, Address, Wide.Lanes, Wide.On) {}

  Values emit() {
    if (isFull(Mask))
      return move(Guard::None);
    if (Layout.RunBits != 0 && Layout.IsDense &&
        Wide.On.masks(Layout.UnitBytes) && Layout.PieceBytes >= 16)
      return move(Guard::Units);
    constexpr unsigned FewRuns = 4;
    const bool IsLoad = isa<LoadInst>(I), HasFewRuns = Layout.runs() <= FewRuns;
    if (IsLoad && Layout.RunBits == 0 && HasFewRuns)
      return move(Guard::Runs);
    // Most masks are full in most vectors.
    const bool ReadsAround = IsLoad && HasFewRuns && mayReadAround();
    return Wide.choose(
        ReadsAround ? staysInActivePages()
                    : B.CreateIsNull(B.CreateNot(Wide.bitsOf(Mask))),
        [&] {
          return move(ReadsAround && Layout.runs() > 1 ? Guard::Runs
                                                       : Guard::None);
        },
        [&] {
          return IsLoad && Layout.RunBits == 0 ? move(Guard::Runs)
                                               : Wide.emitLaneLoop(I, Mask);
        },
        /*IsLikely=*/true);
  }

private:
  /// How the lanes that are masked off are kept from memory.
  enum class Guard {
    None,
    /// By the processor's masked loads and stores.
    Units,
    /// By loading from the stack in the place of a run that has no other lane.
    Runs,
  };

  Value *numberOf(Value *Address) {
    return B.CreatePtrToInt(Address, B.getInt64Ty());
  }

  Value *addressOf(unsigned Leader) {
    // Leaders at short, known distances share a register.
    const unsigned Nearest = Leader & Layout.Address.Opaque;
    const int64_t Offset = Layout.Address.offsetOf(Leader);
    if (Nearest != Leader && isInt<19>(Offset))
      return B.CreateConstGEP1_64(B.getInt8Ty(), addressOf(Nearest), Offset);
    Value *Address = Wide.laneOf(Pointer, Leader);
    if (Layout.Address.IsExact || isFull(Mask))
      return Address;
    // The leader may be masked off, and its index may have wrapped around.
    assert(Wide.Known.For.IsSmall && objectOf(Pointer) &&
           "only then are steps modulo 2^32 of use");
    Value *Object = Wide.scalarOf(objectOf(Pointer));
    Value *Distance = B.CreateTrunc(
        B.CreateSub(numberOf(Address), numberOf(Object)), B.getInt32Ty());
    return B.CreateGEP(B.getInt8Ty(), Object,
                       B.CreateSExt(Distance, B.getInt64Ty()));
  }

  /// The bits of the lanes in \p Run that are active, from its leader on.
  Value *activeIn(unsigned Run) {
    APInt Members(Wide.Lanes, 0);
    for (unsigned Lane = 0; Lane != Wide.Lanes; ++Lane)
      if ((Lane & ~Layout.RunBits) == 0)
        Members.setBit(Lane);
    return B.CreateZExt(
        B.CreateAnd(B.CreateLShr(Wide.bitsOf(sharedMask()), Layout.leader(Run)),
                    Members),
        B.getInt64Ty());
  }

  /// Whether each run lies within the pages that its active lanes show to be
  /// there. Its first and its last lane of those are nearest to its ends.
  Value *staysInActivePages() {
    const unsigned LowestBit = std::countr_zero(Layout.RunBits);
    const uint64_t Stride = Layout.Address.Steps[LowestBit];
    Value *AreThere = B.getTrue();
    for (unsigned Run = 0; Run != Layout.runs(); ++Run) {
      Value *Active = activeIn(Run);
      Value *Start = numberOf(addressOf(Layout.leader(Run)));
      auto Apart = [&](Value *Lane, uint64_t Byte) {
        Value *Place =
            B.CreateMul(B.CreateLShr(Lane, LowestBit), B.getInt64(Stride));
        return B.CreateXor(B.CreateAdd(Start, Place),
                           B.CreateAdd(Start, B.getInt64(Byte)));
      };
      Value *First =
          B.CreateBinaryIntrinsic(Intrinsic::cttz, Active, B.getFalse());
      Value *Last = B.CreateXor(
          B.CreateBinaryIntrinsic(Intrinsic::ctlz, Active, B.getFalse()), 63);
      Value *Low = Apart(First, 0);
      Value *AreNear =
          B.CreateICmpULT(B.CreateOr(Low, Apart(Last, Layout.RunBytes - 1)),
                          B.getInt64(PageBytes));
      AreThere = B.CreateAnd(Layout.runs() == 1
                                 ? AreNear
                                 : B.CreateOr(B.CreateIsNull(Active), AreNear),
                             AreThere);
    }
    return AreThere;
  }

  /// Whether a load may take in what lies between and beside its active lanes.
  bool mayReadAround() const {
    const unsigned LowestBit = std::countr_zero(Layout.RunBits);
    const auto &Steps = Layout.Address.Steps;
    if (!isShiftedMask_32(Layout.RunBits) || Steps[LowestBit] < 0 ||
        Layout.RunBytes > PageBytes)
      return false;
    for (unsigned Bit = LowestBit + 1; Layout.RunBits >> Bit != 0; ++Bit)
      if (Steps[Bit] != 2 * Steps[Bit - 1])
        return false;
    // The optimizer takes a load beyond a variable to miss it altogether.
    Value *Object = objectOf(Pointer);
    if (auto *Variable = dyn_cast_or_null<GlobalVariable>(Object))
      return I.getModule()->getDataLayout().getTypeAllocSize(
                 Variable->getValueType()) >= Layout.PieceBytes;
    return isa_and_nonnull<Argument>(Object);
  }

  /// The mask, in which each lane also stands for those of the same address.
  Value *sharedMask() {
    Value *Bits = Wide.bitsOf(Mask);
    for (unsigned Distance = 1; Distance != Wide.Lanes; Distance *= 2)
      if ((Layout.Address.Depends & Distance) == 0)
        Bits = B.CreateOr(Bits, B.CreateLShr(Bits, Distance));
    return B.CreateBitCast(Bits, Mask->getType());
  }

  /// The lanes that stand for all of the same address.
  SmallVector<unsigned, 64> distinctLanes() const {
    SmallVector<unsigned, 64> Distinct;
    for (unsigned Lane = 0; Lane != Wide.Lanes; ++Lane)
      if ((Lane & ~Layout.Address.Depends) == 0)
        Distinct.push_back(Lane);
    return Distinct;
  }

  /// For each field of a piece of a dense run, its index among the fields of
  /// all lanes.
  Indices ownersOf(unsigned Run, unsigned Piece) const {
    const int Width = lanesOf(Ty);
    Indices Owners(Layout.RunBytes / FieldBytes, -1);
    for (const unsigned Lane : distinctLanes())
      if (Layout.runOf(Lane) == Run)
        for (int N = 0; N != Width; ++N)
          Owners[Layout.startOfLane(Lane) / FieldBytes + N] = Lane * Width + N;
    const auto *First = &Owners[Layout.startOfPiece(Piece) / FieldBytes];
    return Indices(First, First + Layout.PieceBytes / FieldBytes);
  }

  Value *maskOfPiece(Value *Shared, unsigned Run, unsigned Piece) {
    const Indices Owners = ownersOf(Run, Piece);
    Indices OwningLanes;
    for (size_t N = 0; N < Owners.size(); N += Layout.UnitBytes / FieldBytes)
      OwningLanes.push_back(Owners[N] / lanesOf(Ty));
    return B.CreateShuffleVector(Shared, OwningLanes);
  }

  Values move(Guard By) {
    const unsigned Units = Layout.PieceBytes / Layout.UnitBytes;
    Type *PieceType =
        By != Guard::Units && Layout.PieceBytes <= 8
            ? static_cast<Type *>(B.getIntNTy(8 * Layout.PieceBytes))
            : FixedVectorType::get(B.getIntNTy(8 * Layout.UnitBytes), Units);
    Value *Shared = By == Guard::Units ? sharedMask() : nullptr;
    const std::optional<Records> Stored = storedRecords();
    Records Loaded{Field, lanesOf(Ty)};

    for (unsigned Run = 0; Run != Layout.runs(); ++Run) {
      Value *Start = addressOf(Layout.leader(Run));
      if (By == Guard::Runs)
        Start = B.CreateSelect(
            B.CreateIsNotNull(activeIn(Run)), Start,
            B.CreateAddrSpaceCast(Wide.spareBytes(Layout.RunBytes),
                                  Start->getType()));
      for (unsigned Piece = 0; Piece != Layout.piecesInRun(); ++Piece) {
        Value *Address =
            B.CreateConstGEP1_64(B.getInt8Ty(), Start,
                                 Layout.FirstByte + Layout.startOfPiece(Piece));
        Value *Wanted =
            By == Guard::Units ? maskOfPiece(Shared, Run, Piece) : nullptr;
        if (!Stored) {
          Loaded.Registers.push_back(
              Wanted ? static_cast<Value *>(B.CreateMaskedLoad(
                           PieceType, Address, Align(), Wanted,
                           Constant::getNullValue(PieceType)))
                     : B.CreateAlignedLoad(PieceType, Address, Align()));
          continue;
        }
        Value *Data =
            B.CreateBitCast(Stored->select(B, ownersOf(Run, Piece)), PieceType);
        if (Wanted)
          B.CreateMaskedStore(Data, Address, Align(), Wanted);
        else
          B.CreateAlignedStore(Data, Address, Align());
      }
    }
    return Stored ? Values() : distribute(std::move(Loaded));
  }

  std::optional<Records> storedRecords() {
    if (!isa<StoreInst>(I))
      return std::nullopt;
    Values Parts = Wide.partsOf(I.getOperand(0));
    if (Ty->isPointerTy())
      Parts[0] = B.CreatePtrToInt(Parts[0], Wide.wide(Field));
    return Parts.size() == 1 ? Records::fromWhole(Parts[0], lanesOf(Ty))
                             : Records::fromFields(B, Parts);
  }

  /// From the pieces to the parts. Lanes of one address get their copies last.
  Values distribute(Records Loaded) {
    const SmallVector<unsigned, 64> Distinct = distinctLanes();
    for (const unsigned Lane : Distinct)
      for (unsigned N = 0; N != Loaded.Width; ++N) {
        const uint64_t Byte = Layout.startOfLane(Lane) + N * FieldBytes;
        const unsigned Piece = Byte / Layout.PieceBytes;
        Loaded.Places.push_back(
            ((Layout.runOf(Lane) * Layout.piecesInRun() + Piece) *
                 Layout.PieceBytes +
             Byte - Layout.startOfPiece(Piece)) /
            FieldBytes);
      }
    // What fits two registers takes one shuffle for each part in any case.
    const bool Transposes =
        Wide.SplitsVectors && Distinct.size() * Layout.LaneBytes >
                                  (Wide.On.HasMaskRegisters ? 128 : 16);
    const Values Compact =
        Transposes ? Loaded.fields(B) : Values{Loaded.whole(B)};

    Values Parts;
    const unsigned Count = Wide.SplitsVectors ? Loaded.Width : 1;
    for (unsigned Part = 0; Part != Count; ++Part) {
      Indices Copies;
      for (unsigned Lane = 0; Lane != Wide.Lanes; ++Lane) {
        const int Record =
            find(Distinct, Lane & Layout.Address.Depends) - Distinct.begin();
        for (unsigned N = 0; N != Loaded.Width / Count; ++N)
          Copies.push_back(Transposes ? Record
                                      : Record * Loaded.Width + Part + N);
      }
      Parts.push_back(
          B.CreateShuffleVector(Compact[Transposes ? Part : 0], Copies));
    }
    if (Ty->isPointerTy())
      Parts[0] = B.CreateIntToPtr(Parts[0], Wide.wide(Ty));
    return Parts;
  }

  Widener &Wide;
  IRBuilder<> &B;
  Instruction &I;
  Value *const Mask, *const Pointer;
  Type *const Ty, *const Field;
  const unsigned FieldBytes;
  const Access Layout;
};

Value *Widener::spareBytes(uint64_t Count) {
  AllocaInst *&Slot = Spare[Count];
  if (!Slot) {
    Slot = createSlot(B, ArrayType::get(B.getInt8Ty(), Count));
    IRBuilder<>(Slot->getNextNode())
        .CreateMemSet(Slot, B.getInt8(0), Count, Align());
  }
  return Slot;
}

Values Widener::emitAccess(Instruction &I, Value *Mask) {
  if (!Access::movesWords(I))
    return emitLaneLoop(I, Mask);
  Value *Pointer = getLoadStorePointerOperand(&I);
  auto For = [&](const Shape &Address) {
    // Of the lanes that store different values in one place, the last one wins.
    const bool Clashes = isa<StoreInst>(I) &&
                         (Known.of(I.getOperand(0)).Depends & ~Address.Depends);
    return Clashes ? emitLaneLoop(I, Mask)
                   : Transfer(*this, I, Address, Mask).emit();
  };
  if (!Access::trustsGuess(I, Known, On))
    return For(Known.of(Pointer));
  return choose(
      guessesHold(Pointer), [&] { return For(Known.likely(Pointer)); },
      [&] { return For(Known.of(Pointer)); }, /*IsLikely=*/true);
}

} // namespace hb
