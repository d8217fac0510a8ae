//===- WorkItem.cpp - A kernel as a function of one work-item -------------===//

#include "passes/vectorize/WorkItem.h"

#include "passes/vectorize/Grouping.h"
#include "passes/vectorize/Queries.h"

#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LowerSwitch.h"

using namespace llvm;

namespace hb {

/// Of clang's code, which shrinks to a third once it is simplified.
constexpr size_t InstructionLimit = 150000;

WorkItem::WorkItem(Function &Kernel, FunctionAnalysisManager &Analyses)
    : Kernel(Kernel), Locals(localVariablesOf(Kernel)), Analyses(Analyses) {
  SmallVector<Type *> Parameters(to_vector(Kernel.getFunctionType()->params()));
  for (const GlobalVariable *Variable : Locals)
    Parameters.push_back(Variable->getType());

  LLVMContext &Context = Kernel.getContext();
  F = Function::Create(
      FunctionType::get(Type::getVoidTy(Context), Parameters, false),
      GlobalValue::InternalLinkage, "hb.item", Kernel.getParent());
  for (const Attribute Given : Kernel.getAttributes().getFnAttrs())
    if (Given.isStringAttribute())
      F->addFnAttr(Given);
  F->setDoesNotThrow();
  F->removeFnAttr("min-legal-vector-width");
  F->addFnAttr("prefer-vector-width", "512");
}

WorkItem::~WorkItem() {
  Analyses.clear(*F, "");
  F->eraseFromParent();
}

/// \p V with the variables replaced as \p Made says, computed at \p B.
static Value *rebuild(IRBuilder<> &B, Value *V,
                      DenseMap<Value *, Value *> &Made) {
  if (Value *Known = Made.lookup(V))
    return Known;
  auto *Expression = dyn_cast<ConstantExpr>(V);
  if (!Expression || !variableIn(V))
    return V;
  Instruction *New = Expression->getAsInstruction();
  for (Use &Operand : New->operands())
    Operand.set(rebuild(B, Operand, Made));
  return Made[V] = B.Insert(New);
}

void WorkItem::passLocals() {
  DenseMap<Value *, Value *> Made;
  for (auto [Variable, Parameter] :
       zip(Locals, drop_begin(F->args(), Kernel.arg_size())))
    Made[Variable] = &Parameter;
  IRBuilder<> B(&F->front().front());
  for (Instruction *I : collect<Instruction>(*F))
    for (Use &Operand : I->operands())
      Operand.set(rebuild(B, Operand, Made));
}

/// A vector may reach beyond its block, and a block beyond the global size.
static void guardEdges(Function &Item, const LaunchFacts &For) {
  Instruction *First = &*find_if(
      Item.front(), [](const Instruction &I) { return !isa<AllocaInst>(I); });
  IRBuilder<> B(First);
  Value *IsOutside = B.getFalse();
  for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension) {
    auto Ask = [&](Query::Kind What) { return Query{What, Dimension}.emit(B); };
    auto Exclude = [&](Value *Id, Value *Size) {
      IsOutside = B.CreateOr(B.CreateICmpUGE(Id, Size), IsOutside);
    };
    if (!isPowerOf2_64(For.blockSize(Dimension)))
      Exclude(Ask(Query::LocalId), B.getInt64(For.blockSize(Dimension)));
    if (!For.IsRagged[Dimension])
      continue;
    Value *Id = Ask(Query::GlobalId);
    if (For.HasOffset)
      Id = B.CreateSub(Id, Ask(Query::GlobalOffset));
    Exclude(Id, Ask(Query::GlobalSize));
  }
  if (IsOutside == B.getFalse())
    return;
  Instruction *Exit =
      SplitBlockAndInsertIfThen(IsOutside, First, /*Unreachable=*/true);
  B.SetInsertPoint(Exit);
  B.CreateRetVoid();
  Exit->eraseFromParent();
}

/// With one return, a block that all paths reach is known to be one.
static void mergeReturns(Function &Item) {
  IRBuilder<> B(BasicBlock::Create(Item.getContext(), "", &Item));
  for (ReturnInst *Return : collect<ReturnInst>(Item))
    ReplaceInstWithInst(Return,
                        compat::UncondBrInst::Create(B.GetInsertBlock()));
  B.CreateRetVoid();
}

void WorkItem::canonicalize() {
  dropAdvice(*F);
  mergeReturns(*F);
  Analyses.invalidate(*F, PreservedAnalyses::none());
  LowerSwitchPass().run(*F, Analyses);
  for (BasicBlock &Block : *F)
    ConstantFoldTerminator(&Block);
  removeUnreachableBlocks(*F);
  simplify(*F, "dce,loop-simplify,lcssa", Analyses);
}

MaybeRefusal WorkItem::specialize(const LaunchFacts &For) {
  ValueToValueMapTy Map;
  for (auto [Old, New] : zip(Kernel.args(), F->args()))
    Map[&Old] = &New;
  const AttributeList Attributes = F->getAttributes();
  SmallVector<ReturnInst *> Returns;
  CloneFunctionInto(F, &Kernel, Map, CloneFunctionChangeType::LocalChangesOnly,
                    Returns);
  // Not least without restrict, which would let accesses pass a barrier.
  F->setAttributes(Attributes);
  F->setCallingConv(CallingConv::C);
  F->setLinkage(GlobalValue::InternalLinkage);
  if (!inlineEverything(*F, InstructionLimit))
    return Refusal("it is too large once its functions are inlined");
  passLocals();
  replaceQueries(*F, For);
  dropAdvice(*F);
  allowUnrolling(*F);
  simplify(*F, "sroa", Analyses);
  copyWrittenArguments(*F, Kernel);

  // These take from signed overflow what the driver's optimizer would.
  simplify(*F,
           "sroa,early-cse<memssa>,simplifycfg,instcombine,"
           "loop-mssa(loop-rotate,licm),simplifycfg,instcombine,"
           "loop(indvars,loop-deletion,loop-unroll-full),sroa,"
           "early-cse<memssa>,simplifycfg,instcombine,loop-simplify",
           Analyses);
  for (Loop *L : Analyses.getResult<LoopAnalysis>(*F).getLoopsInPreorder())
    countFromZero(*L, Analyses.getResult<ScalarEvolutionAnalysis>(*F));
  // Together with the ranges of the ids, overflow would give more.
  allowOverflow(*F, Analyses.getResult<LoopAnalysis>(*F));
  guardEdges(*F, For);
  boundQueries(*F, For);
  simplify(*F, "instcombine,loop-mssa(licm),adce,simplifycfg", Analyses);
  normalizeIndices(*F);
  canonicalize();
  if (MaybeRefusal Reason = checkLockstep(ControlFlow(*F)))
    return Reason;
  layOutPrivateMemory(*F);
  return std::nullopt;
}

} // namespace hb
