//===- LowerNVPTXOperators.cpp - Half operators where floats are flushed --===//
//
// In a function that flushes subnormal floats, the back end writes .ftz on the
// instructions for halves too. There the arithmetic becomes inline assembly,
// and the other operators work on floats or on bits. The same means get a cast
// of halves to float past a back end that cannot select it.
//
// This pass follows the optimizer, which makes half operations of float ones.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"
#include "support/Compat.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"

#define DEBUG_TYPE "hb-lower-nvptx-operators"

using namespace llvm;

STATISTIC(NumInlinePTX, "Number of operators on half that became inline PTX");

namespace hb {

/// The name that PTX has for \p I on halves; empty if it has none.
static StringRef mnemonicOf(const Instruction &I) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->getIntrinsicID() == Intrinsic::fma ||
                   Call->getIntrinsicID() == Intrinsic::fmuladd
               ? "fma"
               : "";
  switch (I.getOpcode()) {
  case Instruction::FAdd:
    return "add";
  case Instruction::FSub:
    return "sub";
  case Instruction::FMul:
    return "mul";
  default:
    return "";
  }
}

/// An instruction on integers of one type, which the back end cannot see into.
static Value *emitOnBits(IRBuilder<> &B, std::string Text,
                         ArrayRef<Value *> Operands) {
  Type *Register = Operands.front()->getType();
  assert((Register->isIntegerTy(16) || Register->isIntegerTy(32)) &&
         "no such class of register");
  const std::string Class = Register->isIntegerTy(32) ? "r" : "h";
  std::string Constraints = "=" + Class;
  Text += " $0";
  for (size_t N = 1; N <= Operands.size(); ++N) {
    Text += ", $" + utostr(N);
    Constraints += "," + Class;
  }
  const SmallVector<Type *> Parameters(Operands.size(), Register);
  CallInst *Call = B.CreateCall(
      InlineAsm::get(FunctionType::get(Register, Parameters, false), Text + ";",
                     Constraints, /*hasSideEffects=*/false),
      Operands);
  Call->setDoesNotAccessMemory();
  return Call;
}

/// One instruction, on halves or on pairs of them.
static Value *emitPTX(IRBuilder<> &B, StringRef Mnemonic,
                      ArrayRef<Value *> Operands) {
  Type *Ty = Operands.front()->getType();
  assert(isHalf(Ty) && lanesOf(Ty) <= 2 && "PTX has only f16 and f16x2");
  const bool IsPair = Ty->isVectorTy();
  SmallVector<Value *> Bits;
  for (Value *Operand : Operands)
    Bits.push_back(B.CreateBitCast(Operand, B.getIntNTy(IsPair ? 32 : 16)));
  return B.CreateBitCast(
      emitOnBits(B, Mnemonic.str() + (IsPair ? ".rn.f16x2" : ".rn.f16"), Bits),
      Ty);
}

/// The last lane of an odd number pairs with itself.
static Value *emitByPairs(Instruction &I, StringRef Mnemonic) {
  IRBuilder<> B(&I);
  const auto IsOperand = [](Value *V) { return isHalf(V); };
  const SmallVector<Value *> Operands(
      make_filter_range(I.operand_values(), IsOperand));
  if (!I.getType()->isVectorTy())
    return emitPTX(B, Mnemonic, Operands);
  const int Lanes = int(lanesOf(I.getType()));
  Value *Result = PoisonValue::get(I.getType());
  for (int Low = 0; Low < Lanes; Low += 2) {
    const int High = std::min(Low + 1, Lanes - 1);
    SmallVector<Value *> Pairs;
    for (Value *Operand : Operands)
      Pairs.push_back(B.CreateShuffleVector(Operand, {Low, High}));
    Value *Pair = emitPTX(B, Mnemonic, Pairs);
    for (int Lane = Low; Lane <= High; ++Lane)
      Result = B.CreateInsertElement(
          Result, B.CreateExtractElement(Pair, Lane - Low), Lane);
  }
  return Result;
}

/// The back end would find zeros by comparing halves.
static Value *classifyByBits(IntrinsicInst &Test) {
  // Where the sizes of each class end, from zero outward, and the bits that
  // name its positive and its negative numbers.
  constexpr std::pair<uint64_t, uint64_t> Classes[] = {
      {0x0001, 0x040 | 0x020 << 16},
      {0x0400, 0x080 | 0x010 << 16},
      {0x7c00, 0x100 | 0x008 << 16},
      {0x7c01, 0x200 | 0x004 << 16},
      {0x7e00, 0x001 | 0x001 << 16}};
  constexpr uint64_t QuietNaN = 0x002 | 0x002 << 16;
  IRBuilder<> B(&Test);
  Type *Word = Test.getType()->getWithNewBitWidth(32);
  Value *Bits = B.CreateZExt(
      B.CreateBitCast(Test.getArgOperand(0), Word->getWithNewBitWidth(16)),
      Word);
  Value *Size = B.CreateAnd(Bits, 0x7fff);
  Value *Class = ConstantInt::get(Word, QuietNaN);
  for (const auto &[End, Names] : reverse(Classes))
    Class = B.CreateSelect(B.CreateICmpULT(Size, ConstantInt::get(Word, End)),
                           ConstantInt::get(Word, Names), Class);
  Class = B.CreateLShr(Class, B.CreateShl(B.CreateLShr(Bits, 15), 4));
  return B.CreateIsNotNull(B.CreateAnd(
      Class, cast<ConstantInt>(Test.getArgOperand(1))->getZExtValue()));
}

/// Sends the operand of a cast from or to halves through an opaque move.
static void hideOperand(BitCastInst &Cast) {
  IRBuilder<> B(&Cast);
  const unsigned Lanes =
      lanesOf(isHalf(&Cast) ? Cast.getDestTy() : Cast.getSrcTy());
  const bool IsPaired = Lanes % 2 == 0;
  Value *Bits = B.CreateBitCast(
      Cast.getOperand(0), FixedVectorType::get(B.getIntNTy(IsPaired ? 32 : 16),
                                               IsPaired ? Lanes / 2 : Lanes));
  Cast.setOperand(0, mapLanes(B, Bits, [&](Value *X) {
                    return emitOnBits(B, IsPaired ? "mov.b32" : "mov.b16", X);
                  }));
}

static bool keepHalvesFromFlushing(Function &F) {
  bool Changed = false;
  for (Instruction *I : collect<Instruction>(F)) {
    if (const StringRef Mnemonic = mnemonicOf(*I);
        isHalf(I) && !Mnemonic.empty()) {
      replace(*I, emitByPairs(*I, Mnemonic));
      ++NumInlinePTX;
      Changed = true;
    } else if (auto *Call = dyn_cast<IntrinsicInst>(I);
               Call && Call->getIntrinsicID() == Intrinsic::is_fpclass &&
               isHalf(Call->getArgOperand(0))) {
      replace(*I, classifyByBits(*Call));
      Changed = true;
    } else if (isa<FCmpInst, UnaryOperator, IntrinsicInst>(I)) {
      Changed |= lowerHalf(*I);
    }
  }
  // The back end would make neg or abs of a mask on the sign.
  for (BitCastInst *Cast : collect<BitCastInst>(F))
    if (isHalf(Cast) && !isa<CallInst>(Cast->getOperand(0))) {
      hideOperand(*Cast);
      Changed = true;
    }
  return Changed;
}

bool LowerNVPTXOperatorsPass::apply(Function &F, FunctionAnalysisManager &) {
  if (!tripleOf(*F.getParent()).isNVPTX())
    return false;
  bool Changed =
      F.getDenormalMode(APFloat::IEEEsingle()) != DenormalMode::getIEEE() &&
      keepHalvesFromFlushing(F);
  if (!compat::SelectsHalvesAsFloatOnNVPTX)
    for (BitCastInst *Cast : collect<BitCastInst>(F))
      if (isHalf(Cast->getOperand(0)) &&
          Cast->getType()->getScalarType()->isFloatTy()) {
        hideOperand(*Cast);
        Changed = true;
      }
  return Changed;
}

} // namespace hb
