//===- SplitPrintf.cpp - Print half vectors lane by lane ------------------===//
//
// A driver without half prints garbage for %v4hf. Its lanes are printed as
// scalars instead, with the commas that OpenCL C puts between them.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"
#include "support/Format.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/ValueTracking.h"

#define DEBUG_TYPE "hb-split-printf"

using namespace llvm;

STATISTIC(NumPrintfs, "Number of calls of printf that were split into lanes");

namespace hb {

/// What a scalar half becomes as an argument of printf. SPIR-V's may be a
/// float, which asks no double of the device.
static Type *promotedType(const Module &M) {
  return tripleOf(M).isSPIRV() ? Type::getFloatTy(M.getContext())
                               : Type::getDoubleTy(M.getContext());
}

static bool splitIntoLanes(CallInst &Call) {
  StringRef Format;
  if (!getConstantStringInfo(Call.getArgOperand(0), Format))
    return false;
  const SplitFormat Parts = splitHalfVectors(Format);
  if (Parts.Text == Format || Parts.Lanes.size() >= Call.arg_size())
    return false;

  IRBuilder<> B(&Call);
  Type *FormatType = Call.getArgOperand(0)->getType();
  SmallVector<Value *> Arguments = {B.CreatePointerCast(
      B.CreateGlobalString(Parts.Text, "format",
                           FormatType->getPointerAddressSpace()),
      FormatType)};
  const AttributeList Old = Call.getAttributes();
  SmallVector<AttributeSet> Attributes = {Old.getParamAttrs(0)};
  for (unsigned I = 1; I <= Parts.Lanes.size(); ++I) {
    Value *Argument = Call.getArgOperand(I);
    const unsigned Lanes = Parts.Lanes[I - 1];
    if (Lanes == 0) {
      Arguments.push_back(Argument);
      Attributes.push_back(Old.getParamAttrs(I));
      continue;
    }
    Type *Vector = FixedVectorType::get(B.getHalfTy(), Lanes);
    Argument = Argument->getType()->isPointerTy()
                   ? B.CreateAlignedLoad(Vector, Argument,
                                         Call.getParamAlign(I).valueOrOne())
                   : reinterpret(B, Argument, Vector);
    for (unsigned Lane = 0; Lane != Lanes; ++Lane)
      Arguments.push_back(B.CreateFPExt(B.CreateExtractElement(Argument, Lane),
                                        promotedType(*Call.getModule())));
    Attributes.resize(Arguments.size());
  }

  assert(Attributes.size() == Arguments.size() && "each keeps its attributes");
  CallInst *New = B.CreateCall(Call.getCalledFunction(), Arguments);
  New->setCallingConv(Call.getCallingConv());
  New->setAttributes(AttributeList::get(B.getContext(), Old.getFnAttrs(),
                                        Old.getRetAttrs(), Attributes));
  replace(Call, New);
  ++NumPrintfs;
  return true;
}

bool SplitPrintfPass::apply(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  if (Function *Printf = M.getFunction("printf"))
    for (CallInst *Call : callsOf(*Printf))
      Changed |= splitIntoLanes(*Call);
  return Changed;
}

} // namespace hb
