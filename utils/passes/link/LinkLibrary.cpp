//===- LinkLibrary.cpp - Define a module's builtins -----------------------===//
//
// Only what the module calls is read from the library. It becomes internal, and
// is compiled for the module's processor.
//
// How a CPU passes a vector depends on the processor and on clang's release. A
// declaration that disagrees with the library becomes an adapter, so a caller
// may also declare a builtin with plain LLVM types.
//
//===----------------------------------------------------------------------===//

#include "passes/link/LinkLibrary.h"

#include "passes/Passes.h"
#include "passes/Support.h"
#include "passes/cpu/DeferBuiltins.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/SourceMgr.h"

#define DEBUG_TYPE "hb-link-library"

using namespace llvm;

STATISTIC(NumLinked, "Number of functions that came from a library");
STATISTIC(NumAdapted, "Number of declarations that disagreed with the library");

namespace hb {

static bool passAlike(const Function &A, const Function &B) {
  auto Alike = [](Type *X, Type *Y) {
    return X == Y || (X->isPointerTy() && Y->isPointerTy());
  };
  return Alike(A.getReturnType(), B.getReturnType()) &&
         std::equal(A.arg_begin(), A.arg_end(), B.arg_begin(), B.arg_end(),
                    [&](const Argument &X, const Argument &Y) {
                      return Alike(X.getType(), Y.getType());
                    });
}

/// The parameters that the source has, without that of a result in memory.
static auto parametersOf(Function &F) {
  return drop_begin(F.args(), F.hasStructRetAttr() ? 1 : 0);
}

/// Gives the declaration \p Adapter a body that calls \p Definition.
static void defineAdapter(Function &Adapter, const Function &Definition) {
  assert(Adapter.isDeclaration() && !Definition.isDeclaration() &&
         "the program's own definition must stay");
  Module &M = *Adapter.getParent();
  Adapter.setName(Definition.getName() + ".adapter");
  Adapter.setLinkage(GlobalValue::InternalLinkage);
  Adapter.addFnAttr(BuiltinAttribute);
  auto *Callee = cast<Function>(
      M.getOrInsertFunction(Definition.getName(), Definition.getFunctionType(),
                            Definition.getAttributes())
          .getCallee());

  IRBuilder<> B(BasicBlock::Create(Adapter.getContext(), "", &Adapter));
  SmallVector<Value *> Arguments;
  if (Callee->hasStructRetAttr())
    Arguments.push_back(createSlot(B, Callee->getParamStructRetType(0)));
  for (auto [From, To] : zip(parametersOf(Adapter), parametersOf(*Callee))) {
    Value *Passed = &From;
    if (From.hasByValAttr())
      Passed = B.CreateLoad(From.getParamByValType(), Passed);
    // AArch64 passes a wide vector by an address that has no attribute.
    Type *InMemory = To.getParamByValType();
    if (!InMemory && To.getType()->isPointerTy() &&
        Passed->getType()->isVectorTy())
      InMemory = Passed->getType();
    if (!InMemory) {
      Arguments.push_back(reinterpret(B, Passed, To.getType()));
      continue;
    }
    Arguments.push_back(createSlot(B, InMemory));
    B.CreateStore(reinterpret(B, Passed, InMemory), Arguments.back());
  }

  CallInst *Call = B.CreateCall(Callee, Arguments);
  Call->setCallingConv(Definition.getCallingConv());
  Call->setAttributes(
      Callee->getAttributes().removeFnAttributes(B.getContext()));
  Value *Result = Call;
  if (Callee->hasStructRetAttr())
    Result = B.CreateLoad(Callee->getParamStructRetType(0), Arguments.front());
  if (Adapter.hasStructRetAttr())
    B.CreateStore(reinterpret(B, Result, Adapter.getParamStructRetType(0)),
                  Adapter.getArg(0));
  if (Adapter.getReturnType()->isVoidTy())
    B.CreateRetVoid();
  else
    B.CreateRet(reinterpret(B, Result, Adapter.getReturnType()));
}

std::unique_ptr<Module> openLibrary(const Module &M, StringRef Path,
                                    bool IsLazy) {
  SMDiagnostic Diagnostic;
  std::unique_ptr<Module> Library =
      IsLazy ? getLazyIRFileModule(Path, Diagnostic, M.getContext())
             : parseIRFile(Path, Diagnostic, M.getContext());
  const std::string Fault = Library ? toString(Library->materializeMetadata())
                                    : Diagnostic.getMessage().str();
  if (!Library || !Fault.empty()) {
    M.getContext().emitError("cannot read " + Path + ": " + Fault);
    return nullptr;
  }
  // These would only clash with the module's, or be spelt in another way.
  while (!Library->named_metadata_empty())
    Library->eraseNamedMetadata(&*Library->named_metadata_begin());
  Library->setTargetTriple(M.getTargetTriple());
  Library->setDataLayout(M.getDataLayout());
  return Library;
}

SmallVector<Function *> linkNeeded(Module &M, std::unique_ptr<Module> Library) {
  SmallVector<Function *> Added;
  auto Internalize = [&](Module &Linked, const StringSet<> &Names) {
    for (StringRef Name : Names.keys()) {
      auto *Object = dyn_cast_or_null<GlobalObject>(Linked.getNamedValue(Name));
      if (!Object || Object->isDeclaration())
        continue;
      Object->setLinkage(GlobalValue::InternalLinkage);
      Object->setComdat(nullptr);
      if (auto *F = dyn_cast<Function>(Object))
        Added.push_back(F);
    }
  };
  // A failure goes to the context's diagnostic handler.
  Linker::linkModules(M, std::move(Library), Linker::LinkOnlyNeeded,
                      Internalize);
  return Added;
}

bool LinkLibraryPass::apply(Module &M, ModuleAnalysisManager &) {
  auto IsWanted = [](const Function &F) {
    return F.isDeclaration() && !F.isIntrinsic();
  };
  const Function *User = plainestFunction(M);
  if (none_of(M, IsWanted) || !User)
    return false;
  std::unique_ptr<Module> Library = openLibrary(M, Path, /*IsLazy=*/true);
  if (!Library)
    return false;
  if (Defers)
    deferWideForms(M, *Library);

  // A second declaration follows the first, which has then given up its symbol
  // or agrees with the library.
  for (Function &F : make_filter_range(M, IsWanted)) {
    StringRef Symbol = F.getName();
    const bool IsSecond = Symbol.consume_back(PlainSuffix);
    const Function *Definition = Library->getFunction(Symbol);
    if (IsOurs && Definition && !Definition->isDeclaration() &&
        (IsSecond || !passAlike(F, *Definition))) {
      defineAdapter(F, *Definition);
      ++NumAdapted;
      takeProcessor(F, *User);
    }
  }

  for (Function *F : linkNeeded(M, std::move(Library))) {
    takeProcessor(*F, *User);
    ++NumLinked;
    if (IsOurs)
      F->addFnAttr(BuiltinAttribute);
  }
  return true;
}

} // namespace hb
