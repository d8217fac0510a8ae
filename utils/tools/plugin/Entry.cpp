//===- Entry.cpp - What clang and opt look for in a plugin ----------------===//

#include "half-builtins/passes.h"
#include "support/Compat.h"
#include "support/Installation.h"

#include HB_PASS_PLUGIN_HEADER

using namespace hb;

extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "half-builtins", HB_VERSION,
          [](llvm::PassBuilder &Builder) {
            registerHalfBuiltins(
                Builder,
                {libraryDirectory(), environmentValue("HALF_BUILTINS_TARGET")});
          }};
}
