//===- Twin.cpp - From the vector code to a kernel ------------------------===//

#include "passes/vectorize/Twin.h"

#include "passes/vectorize/Grouping.h"
#include "passes/vectorize/OwnLoops.h"
#include "passes/vectorize/Queries.h"
#include "passes/vectorize/Widener.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace hb {

/// With one lane there is nothing to widen, but for the lanes' own queries.
static void copyScalar(const WorkItem &Item, Function &Body) {
  ValueToValueMapTy Map;
  for (auto [Old, New] : zip(Item.F->args(), Body.args()))
    Map[&Old] = &New;
  SmallVector<ReturnInst *> Returns;
  CloneFunctionInto(&Body, Item.F, Map,
                    CloneFunctionChangeType::LocalChangesOnly, Returns);
  for (CallInst *Call : collect<CallInst>(Body))
    if (const std::optional<Query> Asked = Query::of(Call);
        Asked && (Asked->What == Query::Lane || Asked->What == Query::Lanes))
      replace(*Call,
              ConstantInt::get(Call->getType(), Asked->What == Query::Lanes));
}

Function *createBody(const WorkItem &Item, const Planner &Plans,
                     const LaunchFacts &For, const Plan &How) {
  IRBuilder<> B(Item.F->getContext());
  SmallVector<Type *> Parameters =
      to_vector(Item.F->getFunctionType()->params());
  Parameters.append(BodyParameters, B.getInt64Ty());
  Function *Body = Function::Create(
      FunctionType::get(B.getVoidTy(), Parameters, false),
      GlobalValue::InternalLinkage, "hb.vectors." + Item.Kernel.getName(),
      Item.F->getParent());
  Body->setAttributes(Item.F->getAttributes());

  if (How.Lanes.lanes() == 1) {
    copyScalar(Item, *Body);
  } else {
    const Shapes Known(Plans.Flow, For, How.Lanes);
    B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", Body));
    Widener Wide(B, Known, How.SplitsVectors, Plans.On);
    for (auto [Old, New] : zip(Item.F->args(), Body->args()))
      Wide.define(&Old, {&New});
    linearize(Wide);
    B.CreateRetVoid();
  }
  stripDebugInfo(*Body);
  Body->clearMetadata();
  assert(!verifyFunction(*Body, &errs()) && "the vector code is valid IR");
  simplify(*Body,
           "sroa,early-cse,instsimplify,simplifycfg,adce,instsimplify,"
           "simplifycfg,early-cse,loop-simplify,lcssa",
           Item.Analyses);

  loopOverBlocks(*Body, For, How.Lanes);
  assert(!verifyFunction(*Body, &errs()) && "the loops are valid IR");
  // Now that no barrier is left for an access to pass.
  for (Argument &Parameter : Body->args())
    if (const unsigned Index = Parameter.getArgNo();
        Index < Item.Kernel.arg_size() ? isLocalParameter(Item.Kernel, Index)
                                       : Index < Item.F->arg_size())
      Parameter.addAttr(Attribute::NoAlias);
  simplify(*Body, "sroa,instsimplify,simplifycfg,early-cse<memssa>,sink",
           Item.Analyses);
  if (How.Lanes.lanes() == 1)
    vectorizeOwnLoops(*Body, Item.Analyses);

  // The driver's optimizer comes next, and should spend no time on the loops.
  for (Instruction &I : instructions(*Body))
    I.setMetadata(LLVMContext::MD_loop, nullptr);
  simplify(*Body, "loop-simplify", Item.Analyses);
  for (const Loop *L :
       Item.Analyses.getResult<LoopAnalysis>(*Body).getLoopsInPreorder())
    if (BasicBlock *Latch = L->getLoopLatch())
      keepRolled(*Latch->getTerminator());
  // Out of line, it is spared the driver's passes for kernels. But PoCL 3 then
  // miscompiles a call of printf.
  const bool Prints = any_of(reachedFrom(*Body), [](const Function *Callee) {
    return Callee->isDeclaration() && Callee->getName().contains("printf");
  });
  Body->addFnAttr(Prints ? Attribute::AlwaysInline : Attribute::NoInline);
  return Body;
}

/// Describes the twin's last parameter, as clang would.
static void describeLastParameter(Function &Twin) {
  LLVMContext &Context = Twin.getContext();
  auto Append = [&](StringRef Kind, Metadata *Last) {
    if (const MDNode *Others = Twin.getMetadata(Kind)) {
      SmallVector<Metadata *> All(Others->op_begin(), Others->op_end());
      All.push_back(Last);
      Twin.setMetadata(Kind, MDNode::get(Context, All));
    }
  };
  Append("kernel_arg_addr_space",
         ConstantAsMetadata::get(IRBuilder<>(Context).getInt32(0)));
  Append("kernel_arg_access_qual", MDString::get(Context, "none"));
  Append("kernel_arg_type", MDString::get(Context, "ulong4"));
  Append("kernel_arg_base_type", MDString::get(Context, "ulong4"));
  Append("kernel_arg_type_qual", MDString::get(Context, ""));
  Append("kernel_arg_name", MDString::get(Context, "launch"));
}

Function *createTwin(const WorkItem &Item, Function &Body,
                     const LaunchFacts &For) {
  Function &Kernel = Item.Kernel;
  IRBuilder<> B(Kernel.getContext());
  SmallVector<Type *> Parameters =
      to_vector(Kernel.getFunctionType()->params());
  Parameters.push_back(FixedVectorType::get(B.getInt64Ty(), 4));
  Function *Twin =
      Function::Create(FunctionType::get(B.getVoidTy(), Parameters, false),
                       Kernel.getLinkage(), "", Kernel.getParent());
  Twin->copyAttributesFrom(&Kernel);
  Twin->setAttributes(
      Kernel.getAttributes().removeFnAttributes(B.getContext()));
  Twin->addFnAttrs(
      AttrBuilder(B.getContext(), Item.F->getAttributes().getFnAttrs()));
  Twin->takeName(&Kernel);
  Twin->copyMetadata(&Kernel, 0);
  for (const char *Kind :
       {"dbg", "reqd_work_group_size", "work_group_size_hint"})
    Twin->setMetadata(Kind, nullptr);
  describeLastParameter(*Twin);

  B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", Twin));
  SmallVector<Value *> Arguments(make_pointer_range(Twin->args()));
  Value *Shape = Arguments.pop_back_val();
  // PoCL tells by its name which kernel a local variable belongs to.
  for (GlobalVariable *Variable : Item.Locals) {
    auto *Own = new GlobalVariable(
        *Kernel.getParent(), Variable->getValueType(), /*isConstant=*/false,
        Variable->getLinkage(), Variable->getInitializer(),
        Twin->getName() + ".local", nullptr, GlobalValue::NotThreadLocal,
        Variable->getAddressSpace());
    Own->copyAttributesFrom(Variable);
    Arguments.push_back(Own);
  }

  Arguments.append(BodyParameters, B.getInt64(0));
  const MutableArrayRef<Value *> Added =
      MutableArrayRef<Value *>(Arguments).take_back(BodyParameters);
  for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension) {
    Added[FirstBlockParameter + Dimension] =
        askDriver(B, "get_group_id", Dimension);
    Added[GlobalOffsetParameter + Dimension] =
        askDriver(B, "get_global_offset", Dimension);
    Added[GlobalSizeParameter + Dimension] =
        B.CreateExtractElement(Shape, Dimension);
  }
  Added[WorkDimParameter] = askDriver(B, "get_work_dim");
  Value *Each = B.CreateExtractElement(Shape, Dimensions);
  Value *First = Added[FirstBlockParameter] =
      B.CreateMul(Added[FirstBlockParameter], Each);
  Value *AfterFirst =
      B.CreateUDiv(B.CreateSub(Added[GlobalSizeParameter], B.getInt64(1)),
                   B.getInt64(For.blockSize(0)));
  Added[BlockCountParameter] = B.CreateBinaryIntrinsic(
      Intrinsic::umin, Each,
      B.CreateSub(B.CreateAdd(AfterFirst, B.getInt64(1)), First));
  B.CreateCall(&Body, Arguments);
  B.CreateRetVoid();
  return Twin;
}

} // namespace hb
