//===- SPIRVNames.cpp - The functions named for SPIR-V instructions -------===//

#include "generators/prepare-builtins/SPIRVNames.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace hb {

static bool hasSPIRVName(const GlobalValue &F) {
  return !F.isDeclaration() && F.getName().contains("__spirv_");
}

std::unique_ptr<Module> takeSPIRVNames(Module &M) {
  ValueToValueMapTy Values;
  std::unique_ptr<Module> Names =
      CloneModule(M, Values, [](const GlobalValue *V) {
        return hasSPIRVName(*V) || V->hasLocalLinkage();
      });
  for (Function &F : make_early_inc_range(M))
    if (hasSPIRVName(F))
      F.eraseFromParent();
  return Names;
}

void addCxxManglings(Module &M) {
  const Regex PrivatePointer("P(DF16_|S_|i|Dv[0-9]+_i)$");
  for (Function *F : to_vector(make_pointer_range(M))) {
    // SYCL has no vload and vstore.
    if (!hasSPIRVName(*F) || F->getName().contains("_ocl_v"))
      continue;
    auto Copy = [&](const std::string &Symbol) {
      ValueToValueMapTy Values;
      if (!M.getFunction(Symbol))
        CloneFunction(F, Values)->setName(Symbol);
    };
    // Neither type is ever abbreviated, and no name has these letters.
    const std::string Symbol = join(split(F->getName(), "Dh"), "DF16_");
    Copy(Symbol);
    // SYCL spells out the private address space.
    Copy(PrivatePointer.sub("PU3AS0\\1", Symbol));
    // On a CPU, C++ has none.
    Copy(join(split(Symbol, "U9CLgeneric"), ""));
  }
}

} // namespace hb
