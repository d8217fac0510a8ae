//===- CallBuiltin.cpp - Calls of the library, from a pass ----------------===//

#include "passes/link/CallBuiltin.h"

#include "passes/Passes.h"
#include "passes/Support.h"
#include "passes/link/StrictCalls.h"

#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace hb {

std::string builtinSymbol(StringRef Name, ArrayRef<Type *> Parameters) {
  std::string Text;
  for (const auto &Entry : enumerate(Parameters)) {
    Type *Ty = Entry.value();
    // No builtin here repeats any vector type but its first.
    if (Ty->isVectorTy() && Entry.index() != 0 && Ty == Parameters.front()) {
      Text += "S_";
      continue;
    }
    if (Ty->isVectorTy())
      Text += "Dv" + std::to_string(lanesOf(Ty)) + "_";
    Text += isHalf(Ty)                          ? "Dh"
            : Ty->getScalarType()->isDoubleTy() ? "d"
            : Ty->getScalarType()->isFloatTy()  ? "f"
                                                : "i";
  }
  return Mangled{Name, Text}.str();
}

static Function *declare(Module &M, const std::string &Symbol,
                         FunctionType *Signature) {
  Function *Callee = M.getFunction(Symbol);
  // The program may declare the builtin too, with the types of its ABI.
  if (Callee && Callee->getFunctionType() != Signature)
    Callee = M.getFunction(Symbol + PlainSuffix.str());
  if (Callee)
    return Callee;
  Callee = Function::Create(
      Signature, GlobalValue::ExternalLinkage,
      M.getFunction(Symbol) ? Symbol + PlainSuffix.str() : Symbol, M);
  if (isSPIR(tripleOf(M)))
    Callee->setCallingConv(CallingConv::SPIR_FUNC);
  return Callee;
}

/// For a number of lanes that OpenCL has no type for. The last piece is filled
/// up with copies of the last lane.
static Value *callInPieces(IRBuilderBase &B, StringRef Name,
                           ArrayRef<Value *> Operands) {
  const unsigned Lanes = lanesOf(Operands.front()->getType());
  const unsigned Width = std::clamp<unsigned>(PowerOf2Ceil(Lanes), 2, 16);
  SmallVector<Value *> Results;
  for (unsigned First = 0; First < Lanes; First += Width) {
    SmallVector<int> Mask;
    for (unsigned Lane = First; Lane != First + Width; ++Lane)
      Mask.push_back(int(std::min(Lane, Lanes - 1)));
    SmallVector<Value *> Pieces;
    for (Value *Operand : Operands)
      Pieces.push_back(B.CreateShuffleVector(Operand, Mask));
    Results.push_back(callBuiltin(B, Name, Pieces));
  }
  return B.CreateShuffleVector(
      Results.size() == 1 ? Results.front() : concatenateVectors(B, Results),
      createSequentialMask(0, Lanes, 0));
}

Value *callBuiltin(IRBuilderBase &B, StringRef Name,
                   ArrayRef<Value *> Operands) {
  Type *Ty = Operands.front()->getType()->getWithNewType(
      Name == "ilogb" ? B.getInt32Ty() : B.getHalfTy());
  const unsigned Lanes = lanesOf(Ty);
  if (Ty->isVectorTy() &&
      !is_contained(ArrayRef<unsigned>({2, 3, 4, 8, 16}), Lanes))
    return callInPieces(B, Name, Operands);

  std::string FullName = Name.str();
  if (Name.consume_front("convert_half") && Ty->isVectorTy())
    FullName = ("convert_half" + Twine(Lanes) + Name).str();
  SmallVector<Type *> Parameters;
  for (Value *Operand : Operands)
    Parameters.push_back(Operand->getType());
  Function *Callee = declare(*B.GetInsertBlock()->getModule(),
                             builtinSymbol(FullName, Parameters),
                             FunctionType::get(Ty, Parameters, false));
  CallInst *Call = B.CreateCall(Callee, Operands);
  Call->setCallingConv(Callee->getCallingConv());
  if (B.getIsFPConstrained())
    callAtNearest(*Call);
  return Call;
}

} // namespace hb
