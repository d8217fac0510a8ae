//===- Shuffles.cpp - Moving elements between registers -------------------===//

#include "passes/vectorize/Shuffles.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace hb {

/// The unpack instructions work within blocks of this size, and are the
/// cheapest shuffles of two registers.
constexpr unsigned BlockBits = 128;

static unsigned bitsOf(const Value *V) {
  return V->getType()->getPrimitiveSizeInBits();
}

/// The units at \p Mask, which counts through all of \p Sources.
static Value *pick(IRBuilderBase &B, ArrayRef<Value *> Sources, Type *Unit,
                   ArrayRef<int> Mask) {
  const int Each = bitsOf(Sources.front()) / Unit->getScalarSizeInBits();
  Value *Result = PoisonValue::get(FixedVectorType::get(Unit, Mask.size()));
  SmallVector<int> Used;
  for (const int Index : Mask)
    if (Index >= 0 && !is_contained(Used, Index / Each))
      Used.push_back(Index / Each);
  if (Used.empty())
    return Result;

  if (Each == 1 && Used.size() == 1)
    return B.CreateVectorSplat(Mask.size(),
                               B.CreateBitCast(Sources[Used.front()], Unit));
  if (Each == 1 && bitsOf(Result) <= BlockBits) {
    for (size_t I = 0; I != Mask.size(); ++I)
      if (Mask[I] >= 0)
        Result = B.CreateInsertElement(
            Result, B.CreateBitCast(Sources[Mask[I]], Unit), I);
    return Result;
  }
  if (Each != 1 && Used.size() <= 2) {
    Indices Local;
    for (const int Index : Mask)
      Local.push_back(
          Index < 0 ? -1 : Index % Each + (Index / Each == Used[0] ? 0 : Each));
    Type *Ty = FixedVectorType::get(Unit, Each);
    Value *First = B.CreateBitCast(Sources[Used.front()], Ty);
    return B.CreateShuffleVector(
        First, B.CreateBitCast(Sources[Used.back()], Ty), Local);
  }
  const size_t Half = PowerOf2Ceil(Mask.size()) / 2;
  Value *Low = pick(B, Sources, Unit, Mask.take_front(Half));
  return concatenateVectors(
      B, {Low, pick(B, Sources, Unit, Mask.drop_front(Half))});
}

Value *Records::select(IRBuilderBase &B, ArrayRef<int> Wanted) const {
  Indices Mask, Coarser;
  for (const int Index : Wanted)
    Mask.push_back(Index < 0 ? -1 : Places[Index]);
  if (Field->isPointerTy() || Field->isIntegerTy(1)) {
    assert(Registers.size() == 1 && "these have no bytes to move as integers");
    return B.CreateShuffleVector(Registers.front(), Mask);
  }
  // Fields that stay together move as one integer.
  unsigned Bits = Field->getScalarSizeInBits();
  for (; Bits < 64 && bitsOf(Registers.front()) % (2 * Bits) == 0 &&
         widenShuffleMaskElts(2, Mask, Coarser);
       Bits *= 2)
    Mask = Coarser;
  return B.CreateBitCast(pick(B, Registers, B.getIntNTy(Bits), Mask),
                         FixedVectorType::get(Field, Wanted.size()));
}

Records Records::fromWhole(Value *Whole, unsigned Width) {
  return {Whole->getType()->getScalarType(),
          Width,
          {Whole},
          Indices(to_vector(seq<int>(0, lanesOf(Whole->getType()))))};
}

/// Counting the elements of one block through all of \p Registers, rotates the
/// bits of each one's number to the left.
static Values unpack(IRBuilderBase &B, const Values &Registers,
                     unsigned PerBlock) {
  const int Size = lanesOf(Registers.front()->getType());
  const size_t Half = Registers.size() / 2;
  Values Result;
  for (size_t I = 0; I != Half; ++I)
    for (const unsigned From : {0U, PerBlock / 2}) {
      Indices Mask;
      for (int N = 0; N != Size; ++N)
        Mask.push_back(N / PerBlock * PerBlock + From + N % PerBlock / 2 +
                       N % 2 * Size);
      Result.push_back(
          B.CreateShuffleVector(Registers[I], Registers[I + Half], Mask));
    }
  return Result;
}

namespace {

/// The arrangement in which unpacking turns records into fields and back. Each
/// block of the registers holds as many records as a block has elements.
struct Square {
  Square(Type *Field, unsigned Width)
      : PerBlock(isPowerOf2_32(Field->getScalarSizeInBits()) &&
                         Field->getScalarSizeInBits() >= 8
                     ? BlockBits / Field->getScalarSizeInBits()
                     : 0),
        Fields(std::min<unsigned>(PowerOf2Ceil(Width), PerBlock)) {}

  bool suits(unsigned Count) const { return Fields > 1 && Count >= PerBlock; }

  int placeOf(unsigned Record, unsigned Field, unsigned Count) const {
    const unsigned InBlock = Record % PerBlock * Fields + Field;
    return InBlock / PerBlock * Count + Record / PerBlock * PerBlock +
           InBlock % PerBlock;
  }

  const unsigned PerBlock;
  /// A longer record is cut into several of this many fields.
  const unsigned Fields;
};

} // namespace

Records Records::fromFields(IRBuilderBase &B, ArrayRef<Value *> Fields) {
  const unsigned Count = lanesOf(Fields.front()->getType());
  Records Result{Fields.front()->getType()->getScalarType(),
                 unsigned(Fields.size())};
  const Square Shape(Result.Field, Result.Width);
  const bool Unpacks = Shape.suits(Count);
  for (unsigned Record = 0; Record != Count; ++Record)
    for (unsigned Field = 0; Field != Result.Width; ++Field)
      Result.Places.push_back(
          Unpacks ? Field / Shape.Fields * Shape.Fields * Count +
                        Shape.placeOf(Record, Field % Shape.Fields, Count)
                  : Field * Count + Record);
  if (!Unpacks) {
    Result.Registers = {Fields.size() == 1 ? Fields.front()
                                           : concatenateVectors(B, Fields)};
    return Result;
  }

  Type *Bits = VectorType::getInteger(cast<VectorType>(Fields[0]->getType()));
  for (unsigned First = 0; First < Result.Width; First += Shape.Fields) {
    Values Part(Shape.Fields, PoisonValue::get(Bits));
    for (unsigned I = 0; I != Shape.Fields && First + I != Result.Width; ++I)
      Part[I] = B.CreateBitCast(Fields[First + I], Bits);
    for (unsigned Round = 0; Round != Log2_32(Shape.Fields); ++Round)
      Part = unpack(B, Part, Shape.PerBlock);
    append_range(Result.Registers, Part);
  }
  return Result;
}

Value *Records::whole(IRBuilderBase &B) const {
  return select(B, to_vector(seq<int>(0, Places.size())));
}

Values Records::fields(IRBuilderBase &B) const {
  if (Width == 1)
    return {whole(B)};
  const unsigned Count = count();
  const Square Shape(Field, Width);
  Values Result;
  if (!Shape.suits(Count)) {
    Value *All = whole(B);
    for (unsigned I = 0; I != Width; ++I)
      Result.push_back(
          B.CreateShuffleVector(All, createStrideMask(I, Width, Count)));
    return Result;
  }

  auto *Ty = FixedVectorType::get(Field, Count);
  for (unsigned First = 0; First < Width; First += Shape.Fields) {
    const unsigned Present = std::min(Shape.Fields, Width - First);
    Indices Wanted(Shape.Fields * Count, -1);
    for (unsigned Record = 0; Record != Count; ++Record)
      for (unsigned I = 0; I != Present; ++I)
        Wanted[Shape.placeOf(Record, I, Count)] = Record * Width + First + I;
    Values Part;
    for (unsigned I = 0; I != Shape.Fields; ++I)
      Part.push_back(B.CreateBitCast(
          select(B, ArrayRef<int>(Wanted).slice(I * Count, Count)),
          VectorType::getInteger(Ty)));
    for (unsigned Round = 0; Round != Log2_32(Shape.PerBlock); ++Round)
      Part = unpack(B, Part, Shape.PerBlock);
    for (unsigned I = 0; I != Present; ++I)
      Result.push_back(B.CreateBitCast(Part[I], Ty));
  }
  return Result;
}

} // namespace hb
