//===- PoclNames.cpp - Between PoCL's symbols and the library's -----------===//
//
// PoCL's headers rename most builtins with macros, sin to _cl_sin. The half
// overloads get their names back before the library is linked. What the library
// then asks of the driver, such as read_imagef, gets PoCL's.
//
//===----------------------------------------------------------------------===//

#include "passes/pocl/PoclNames.h"

#include "passes/Passes.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/Statistic.h"

#define DEBUG_TYPE "hb-pocl-names"

using namespace llvm;

STATISTIC(NumFromPocl, "Number of builtins that lost PoCL's name");
STATISTIC(NumToPocl, "Number of builtins that got PoCL's name");

namespace hb {

constexpr StringLiteral Prefix = "_cl_";
/// What runtime/declarations.h has for atomic_half, which is no type to PoCL.
constexpr StringLiteral AtomicHalf = "16__hb_atomic_half";

/// Whether the builtin takes or returns half. Those on float that are only
/// named for it, such as half_exp, stay the driver's.
static bool isOurs(const Mangled &Symbol) {
  return Symbol.Parameters.contains("Dh") ||
         Symbol.Name.contains("convert_half") || Symbol.Name == "read_imageh" ||
         (Symbol.Name == "nan" && Symbol.Parameters.back() == 't');
}

bool FromPoclNamesPass::apply(Module &M, ModuleAnalysisManager &) {
  for (Function &F : make_early_inc_range(M)) {
    std::optional<Mangled> Symbol = Mangled::parse(F.getName());
    if (!Symbol || !F.isDeclaration())
      continue;
    const auto [Before, After] = Symbol->Parameters.split(AtomicHalf);
    const bool IsAtomic = Before.size() != Symbol->Parameters.size();
    const std::string Parameters =
        (Before + (IsAtomic ? "U7_AtomicDh" : "") + After).str();
    Symbol->Parameters = Parameters;
    if (Symbol->Name.consume_front(Prefix) && isOurs(*Symbol)) {
      rename(F, Symbol->str());
      ++NumFromPocl;
    }
  }
  return true;
}

/// No release renames the work-item functions, the barrier or the work-group
/// functions, and only some the sub-group functions. All have those under their
/// usual names.
static bool keepsItsName(StringRef Name) {
  if (Name.consume_front("get_"))
    return !Name.consume_front("image_");
  if (Name.consume_front("work_group_"))
    return Name != "barrier";
  return Name == "barrier" || Name.contains("sub_group_") ||
         Name.consume_front("_");
}

std::string poclSymbol(const Mangled &Builtin) {
  if (keepsItsName(Builtin.Name))
    return Builtin.str();
  return Mangled{(Prefix + Builtin.Name).str(), Builtin.Parameters}.str();
}

bool ToPoclNamesPass::apply(Module &M, ModuleAnalysisManager &) {
  SmallSetVector<Function *, 8> Imports;
  for (Function &F : M)
    if (F.hasFnAttribute(BuiltinAttribute))
      for (CallInst *Call : collect<CallInst>(F))
        if (Function *Callee = Call->getCalledFunction();
            Callee && Callee->isDeclaration())
          Imports.insert(Callee);

  for (Function *F : Imports)
    if (std::optional<Mangled> Symbol = Mangled::parse(F->getName()))
      if (const std::string New = poclSymbol(*Symbol); New != F->getName()) {
        assert(poclSymbol(*Mangled::parse(New)) == New &&
               "a name that is PoCL's already must stay");
        rename(*F, New);
        ++NumToPocl;
      }
  return !Imports.empty();
}

} // namespace hb
