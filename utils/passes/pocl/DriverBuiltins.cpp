//===- DriverBuiltins.cpp - The code of the driver's own builtins ---------===//
//
// A call of max on ints or of exp on floats would have to run lane by lane. We
// cannot write these again, since the driver's results must not change. So the
// driver is given a probe, a module that only calls them, and what it links
// into that is inlined into the twin and widened with it.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/link/LinkLibrary.h"
#include "passes/vectorize/Grouping.h"
#include "passes/vectorize/Queries.h"
#include "passes/vectorize/WorkItem.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/IR/DebugInfo.h"

#define DEBUG_TYPE "hb-import-driver-builtins"

using namespace llvm;

STATISTIC(NumImported,
          "Number of the driver's builtins that a twin may inline");

namespace hb {

constexpr StringLiteral CallerPrefix = "hb.probe.";

static bool isDriverBuiltin(const Function &F) {
  const StringRef Name = driverName(F);
  // Neither the reading of images nor the work of a group can be given lanes.
  return F.isDeclaration() && !F.use_empty() && !Name.empty() &&
         !isWorkItemFunction(F) && !Name.contains("_image") &&
         (groupingOfBuiltin(F) == Grouping::Ignored ||
          Name.contains("async_") || Name == "wait_group_events");
}

std::unique_ptr<Module> createProbe(Module &M) {
  if (none_of(M, isDriverBuiltin))
    return nullptr;
  auto Probe = std::make_unique<Module>("probe", M.getContext());
  Probe->setTargetTriple(M.getTargetTriple());
  Probe->setDataLayout(M.getDataLayout());
  // The driver's library may bring debug information.
  Probe->addModuleFlag(Module::Warning, "Debug Info Version",
                       DEBUG_METADATA_VERSION);
  for (const Function &Builtin : make_filter_range(M, isDriverBuiltin)) {
    auto Declare = [&](const Twine &Name) {
      Function *F =
          Function::Create(Builtin.getFunctionType(),
                           GlobalValue::ExternalLinkage, Name, *Probe);
      F->setAttributes(
          Builtin.getAttributes().removeFnAttributes(M.getContext()));
      F->setCallingConv(Builtin.getCallingConv());
      return F;
    };
    Function *Caller = Declare(CallerPrefix + Builtin.getName());
    IRBuilder<> B(BasicBlock::Create(M.getContext(), "", Caller));
    CallInst *Call =
        B.CreateCall(Declare(Builtin.getName()),
                     SmallVector<Value *>(make_pointer_range(Caller->args())));
    Call->setAttributes(Caller->getAttributes());
    Call->setCallingConv(Builtin.getCallingConv());
    Call->getType()->isVoidTy() ? B.CreateRetVoid() : B.CreateRet(Call);
    takeProcessor(*Caller, *plainestFunction(M));
  }
  return Probe;
}

/// PoCL's library reads variables where a kernel calls work-item functions.
static void restoreQueries(Function &F) {
  Module &M = *F.getParent();
  for (LoadInst *Load : collect<LoadInst>(F)) {
    const auto [Stem, Axis] = Load->getPointerOperand()->getName().rsplit('_');
    if (!isa<GlobalVariable>(Load->getPointerOperand()) ||
        (Stem != "_local_id" && Stem != "_local_size"))
      continue;
    IRBuilder<> B(Load);
    replace(*Load, askDriver(B, ("get" + Stem).str(), Axis.front() - 'x'));
  }
  for (CallInst *Call : collect<CallInst>(F))
    if (Call->getCalledOperand()->getName() == "pocl.barrier") {
      IRBuilder<> B(Call);
      B.CreateCall(M.getOrInsertFunction(Mangled{"barrier", "j"}.str(),
                                         B.getVoidTy(), B.getInt32Ty()),
                   B.getInt32(0));
      Call->eraseFromParent();
    }
}

/// Whether the simplified code of \p F gains from lanes.
static bool isWorthInlining(const Function &F, bool IsCollective) {
  constexpr unsigned LongestBuiltin = 600;
  auto CanWiden = [](const Instruction &I) {
    if (!hasPlainTypes(I) || any_of(I.operand_values(), variableIn))
      return false;
    const auto *Call = dyn_cast<CallInst>(&I);
    const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    return !Call || (Callee &&
                     (isWorkItemFunction(*Callee) ||
                      (Callee->isIntrinsic() && !Callee->isTargetIntrinsic())));
  };
  return all_of(instructions(F), CanWiden) &&
         (IsCollective || F.getInstructionCount() <= LongestBuiltin);
}

bool ImportDriverBuiltinsPass::apply(Module &M,
                                     ModuleAnalysisManager &Analyses) {
  std::unique_ptr<Module> Probe = openLibrary(M, Path, /*IsLazy=*/false);
  if (!Probe)
    return false;
  StripDebugInfo(*Probe);
  for (Function &F : *Probe) {
    if (isWorkItemFunction(F))
      F.deleteBody();
    F.removeFnAttr(Attribute::OptimizeNone);
  }

  auto &Functions =
      Analyses.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  SmallVector<std::pair<Function *, std::string>> Taken;
  for (Function &Builtin : make_filter_range(M, isDriverBuiltin)) {
    constexpr size_t GrowthLimit = 20000;
    const std::string Name = (CallerPrefix + Builtin.getName()).str();
    Function *Code = Probe->getFunction(Name);
    if (!Code || Code->getFunctionType() != Builtin.getFunctionType() ||
        !inlineEverything(*Code, GrowthLimit))
      continue;
    restoreQueries(*Code);
    simplify(*Code, "sroa,early-cse,simplifycfg,instcombine,simplifycfg,adce",
             Functions);
    Functions.clear(*Code, Name);
    if (isWorthInlining(*Code, groupingOfBuiltin(Builtin) == Grouping::Shared))
      Taken.emplace_back(&Builtin, Name);
  }

  for (const auto &[Builtin, Name] : Taken)
    Builtin->setName(Name);
  // The others stay the driver's to link.
  for (Function &F : *Probe)
    if (!is_contained(make_second_range(Taken), F.getName()))
      F.deleteBody();
  [[maybe_unused]] const size_t Added = linkNeeded(M, std::move(Probe)).size();
  assert(Added == Taken.size() && "each builtin that was renamed has a body");
  NumImported += Taken.size();
  return true;
}

} // namespace hb
