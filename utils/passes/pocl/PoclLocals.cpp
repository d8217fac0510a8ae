//===- PoclLocals.cpp - Local variables, as PoCL's front end has them -----===//
//
// On a CPU, a variable in local memory is an ordinary global to LLVM. PoCL
// knows it by its name, "<kernel>.<variable>", and gives it a place for each
// work-group only where that kernel itself uses it. In SPIR-V it may have any
// name, belong to several kernels, and be used in the functions that they call.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Transforms/IPO/AlwaysInliner.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

#define DEBUG_TYPE "hb-pocl-locals"

using namespace llvm;

STATISTIC(NumLocalCopies, "Number of copies of local variables");

namespace hb {
namespace {

/// Gives a kernel its own copy of each local variable that it meets.
struct LocalCopier final : ValueMaterializer {
  explicit LocalCopier(Function &Kernel) : Kernel(Kernel) {}

  Value *materialize(Value *V) override {
    auto *Shared = dyn_cast<GlobalVariable>(V);
    if (!Shared || !Shared->hasAttribute(LocalAttribute))
      return nullptr;
    Type *Ty = Shared->getValueType();
    auto *Own =
        new GlobalVariable(*Kernel.getParent(), Ty, /*isConstant=*/false,
                           GlobalValue::InternalLinkage, UndefValue::get(Ty),
                           Kernel.getName() + "." + Shared->getName());
    Own->setAlignment(Shared->getAlign());
    ++NumLocalCopies;
    return Own;
  }

  Function &Kernel;
};

} // namespace

/// Leaves no use of a local variable outside a kernel.
static void inlineUsersOfLocals(Module &M, ModuleAnalysisManager &Analyses) {
  SetVector<Value *> Reached;
  for (GlobalVariable &Variable : M.globals())
    if (Variable.hasAttribute(LocalAttribute))
      Reached.insert(&Variable);
  for (size_t I = 0; I != Reached.size(); ++I)
    for (User *U : Reached[I]->users()) {
      auto *Inside = dyn_cast<Instruction>(U);
      Reached.insert(Inside ? Inside->getFunction() : U);
    }

  for (Value *V : Reached) {
    auto *F = dyn_cast<Function>(V);
    if (!F || (isKernel(*F) && F->use_empty()))
      continue;
    F->removeFnAttr(Attribute::OptimizeNone);
    F->removeFnAttr(Attribute::NoInline);
    F->addFnAttr(Attribute::AlwaysInline);
    if (!isKernel(*F))
      F->setLinkage(GlobalValue::InternalLinkage);
  }
  ModulePassManager Passes;
  Passes.addPass(AlwaysInlinerPass());
  Passes.addPass(GlobalDCEPass());
  Passes.run(M, Analyses);
}

bool PoclLocalsPass::apply(Module &M, ModuleAnalysisManager &Analyses) {
  inlineUsersOfLocals(M, Analyses);
  SmallVector<GlobalVariable *> Shared;
  for (GlobalVariable &Variable : M.globals()) {
    if (Variable.hasAttribute(LocalAttribute))
      Shared.push_back(&Variable);
    // A kernel's static variable has such a name too.
    if (!Variable.isConstant() && !Variable.hasAppendingLinkage()) {
      std::string Name = Variable.getName().str();
      std::ranges::replace(Name, '.', '_');
      Variable.setName(Name);
    }
  }

  for (Function &Kernel : make_filter_range(M, isKernel)) {
    assert(!Kernel.isDeclaration() && "only a body can own a variable");
    ValueToValueMapTy Copies;
    LocalCopier Copier(Kernel);
    RemapFunction(Kernel, Copies,
                  RF_IgnoreMissingLocals | RF_NoModuleLevelChanges, nullptr,
                  &Copier);
  }
  for (GlobalVariable *Variable : Shared) {
    Variable->removeDeadConstantUsers();
    if (Variable->use_empty())
      Variable->eraseFromParent();
    else
      M.getContext().emitError("the local variable '" + Variable->getName() +
                               "' is used where no kernel can own it");
  }
  return true;
}

} // namespace hb
