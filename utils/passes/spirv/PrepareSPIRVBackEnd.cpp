//===- PrepareSPIRVBackEnd.cpp - Fit a module for LLVM's own SPIR-V -------===//
//
// LLVM's back end mistranslates a few things that llvm-spirv gets right.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"
#include "passes/spirv/ClassTests.h"

#include "llvm/ADT/Statistic.h"

#define DEBUG_TYPE "hb-prepare-spirv-back-end"

using namespace llvm;

STATISTIC(NumAtomicLoads, "Number of atomic loads that were spelt out");

namespace hb {

/// It takes the order of an atomic load for its scope. It gets
/// the instruction instead, with a scope and semantics that are no weaker.
static void spellOutAtomicLoads(Function &F) {
  constexpr unsigned AllDevices = 3, CrossDevice = 0, Device = 1,
                     Sequential = 0x310;
  for (CallInst *Call : collect<CallInst>(F)) {
    const std::optional<Mangled> Symbol =
        Mangled::parse(Call->getCalledOperand()->getName());
    if (!Symbol || Symbol->Name != "atomic_load_explicit")
      continue;
    auto MayBe = [&](unsigned Index, unsigned Number) {
      const auto *Known = dyn_cast<ConstantInt>(Call->getArgOperand(Index));
      return !Known || Known->equalsInt(Number);
    };
    const auto *Order = dyn_cast<Constant>(Call->getArgOperand(1));
    IRBuilder<> B(Call);
    Value *Pointer = Call->getArgOperand(0);
    const std::string Parameters =
        (Symbol->Parameters.split("12memory_order").first + "ii").str();
    FunctionCallee Load = F.getParent()->getOrInsertFunction(
        Mangled{"__spirv_AtomicLoad", Parameters}.str(), Call->getType(),
        Pointer->getType(), B.getInt32Ty(), B.getInt32Ty());
    cast<Function>(Load.getCallee())->setCallingConv(CallingConv::SPIR_FUNC);
    CallInst *New = B.CreateCall(
        Load,
        {Pointer,
         B.getInt32(Call->arg_size() == 3 && MayBe(2, AllDevices) ? CrossDevice
                                                                  : Device),
         B.getInt32(Order && Order->isNullValue() ? 0 : Sequential)});
    New->setCallingConv(CallingConv::SPIR_FUNC);
    replace(*Call, New);
    ++NumAtomicLoads;
  }
}

/// Drivers know this only with a generic pointer, which llvm-spirv gives it.
static void waitThroughGenericPointers(Module &M) {
  constexpr unsigned Generic = 4;
  Function *Old = M.getFunction("_Z17wait_group_eventsiP9ocl_event");
  if (!Old)
    return;
  Type *Events = PointerType::get(M.getContext(), Generic);
  FunctionCallee New = M.getOrInsertFunction(
      "_Z17wait_group_eventsiPU3AS49ocl_event", Old->getAttributes(),
      Old->getReturnType(), Old->getArg(0)->getType(), Events);
  cast<Function>(New.getCallee())->setCallingConv(Old->getCallingConv());
  for (CallInst *Call : callsOf(*Old)) {
    Call->setArgOperand(1, IRBuilder<>(Call).CreateAddrSpaceCast(
                               Call->getArgOperand(1), Events));
    Call->setCalledFunction(New);
  }
}

/// It guesses a variable's type from its uses, which can make an array smaller.
/// So each use starts from the first element, under the declared type.
static void stateTypesOfVariables(Function &F) {
  DenseMap<GlobalVariable *, Value *> Starts;
  for (Instruction *I : collect<Instruction>(F))
    for (Use &Operand : I->operands()) {
      auto *Variable = dyn_cast<GlobalVariable>(Operand);
      if (!Variable || !Variable->getValueType()->isAggregateType())
        continue;
      Value *&Start = Starts[Variable];
      if (!Start) {
        BasicBlock &Entry = F.getEntryBlock();
        IRBuilder<> B(&*find_if(
            Entry, [](Instruction &X) { return !isa<AllocaInst>(X); }));
        Start = B.Insert(GetElementPtrInst::CreateInBounds(
            Variable->getValueType(), Variable,
            {B.getInt32(0), B.getInt32(0)}));
      }
      Operand = Start;
    }
}

bool PrepareSPIRVBackEndPass::apply(Module &M, ModuleAnalysisManager &) {
  assert(isSPIR(tripleOf(M)) && "the address spaces here are SPIR's");
  expandClassTests(M);
  compat::expandUsersOfGlobals(M);
  for (Function &F : M) {
    spellOutAtomicLoads(F);
    stateTypesOfVariables(F);
  }
  waitThroughGenericPointers(M);
  return true;
}

} // namespace hb
