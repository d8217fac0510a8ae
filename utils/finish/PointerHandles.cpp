//===- PointerHandles.cpp - Images, samplers and events as in SPIR --------===//
//
// Since release 17 these are target("spirv.*") types. PoCL's builtins take the
// pointers that SPIR has for them, and it crashes on anything else.
//
//===----------------------------------------------------------------------===//

#include "finish/Passes.h"
#include "finish/Support.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace hb {

#if LLVM_VERSION_MAJOR < 17
bool PointerHandlesPass::apply(Module &, ModuleAnalysisManager &) {
  return false;
}
#else
namespace {

struct HandleRemapper final : ValueMapTypeRemapper {
  Type *remapType(Type *Ty) override {
    if (auto *Handle = dyn_cast<TargetExtType>(Ty))
      return PointerType::get(Ty->getContext(),
                              StringSwitch<unsigned>(Handle->getName())
                                  .Case("spirv.Image", 1)
                                  .Case("spirv.Pipe", 1)
                                  .Case("spirv.Sampler", 2)
                                  .Default(0));
    if (auto *Array = dyn_cast<ArrayType>(Ty))
      return ArrayType::get(remapType(Array->getElementType()),
                            Array->getNumElements());
    auto *Signature = dyn_cast<FunctionType>(Ty);
    if (!Signature)
      return Ty;
    SmallVector<Type *> Parameters;
    for (Type *Parameter : Signature->params())
      Parameters.push_back(remapType(Parameter));
    return FunctionType::get(remapType(Signature->getReturnType()), Parameters,
                             Signature->isVarArg());
  }
};

} // namespace

bool PointerHandlesPass::apply(Module &M, ModuleAnalysisManager &) {
  HandleRemapper Types;
  for (Function &Old : make_early_inc_range(M)) {
    auto *Signature =
        cast<FunctionType>(Types.remapType(Old.getFunctionType()));
    if (Signature == Old.getFunctionType())
      continue;
    Function *New = Function::Create(Signature, Old.getLinkage(), "", M);
    New->copyAttributesFrom(&Old);
    New->copyMetadata(&Old, 0);
    New->takeName(&Old);
    New->splice(New->end(), &Old);
    for (auto [From, To] : zip(Old.args(), New->args())) {
      From.mutateType(To.getType());
      From.replaceAllUsesWith(&To);
      To.takeName(&From);
    }
    Old.replaceAllUsesWith(New);
    Old.eraseFromParent();
  }
  ValueToValueMapTy Values;
  for (Function &F : M)
    RemapFunction(F, Values, RF_IgnoreMissingLocals | RF_NoModuleLevelChanges,
                  &Types);
  return true;
}
#endif

} // namespace hb
