//===- Passes.h - The passes of the device link ---------------------------===//
//
// Each pass has a file of its name, which says why it is needed. Pipeline.cpp
// puts them in order.
//
//===----------------------------------------------------------------------===//

#ifndef HB_PASSES_PASSES_H
#define HB_PASSES_PASSES_H

#include "support/LaunchFacts.h"

#include "llvm/IR/Instruction.h"
#include "llvm/IR/PassManager.h"

#include <optional>
#include <string>

namespace hb {

/// Makes a pass of a struct with a member `bool apply(Unit &, Manager &)`,
/// which says whether it changed anything. Results depend on our passes, so
/// they run on optnone functions too.
template <typename Derived, typename Unit>
struct RequiredPass : llvm::PassInfoMixin<Derived> {
  llvm::PreservedAnalyses run(Unit &IR, llvm::AnalysisManager<Unit> &Analyses) {
    return static_cast<Derived *>(this)->apply(IR, Analyses)
               ? llvm::PreservedAnalyses::none()
               : llvm::PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};

#define HB_MODULE_PASS(Name, Class)                                            \
  struct Class : RequiredPass<Class, llvm::Module> {                           \
    bool apply(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);        \
  };
#define HB_FUNCTION_PASS(Name, Class)                                          \
  struct Class : RequiredPass<Class, llvm::Function> {                         \
    bool apply(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);    \
  };
#include "passes/Passes.def"

/// The attribute of the functions that came from our library.
constexpr llvm::StringLiteral BuiltinAttribute = "hb-builtin";

/// The attribute of the variables that were imported from SPIR's local space.
constexpr llvm::StringLiteral LocalAttribute = "hb-local";

/// Ends the symbol of a second declaration of a builtin, with other types.
constexpr llvm::StringLiteral PlainSuffix = ".plain";

/// What LowerHalfPass does to one instruction. False if that is nothing.
bool lowerHalf(llvm::Instruction &I);

/// Defines what a module declares and a bitcode library has. If it \p Defers,
/// it holds back the builtins whose vector forms no vectorizer could make.
struct LinkLibraryPass : RequiredPass<LinkLibraryPass, llvm::Module> {
  LinkLibraryPass(std::string Path, bool IsOurs, bool Defers = false)
      : Path(std::move(Path)), IsOurs(IsOurs), Defers(Defers) {}
  bool apply(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);

  std::string Path;
  bool IsOurs, Defers;
};

/// Links and inlines the builtins that were held back.
struct LateLinkPass : RequiredPass<LateLinkPass, llvm::Module> {
  explicit LateLinkPass(std::string Library) : Library(std::move(Library)) {}
  bool apply(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);

  std::string Library;
};

/// Makes the linked builtins of baseline x86-64 run those of \p Library, which
/// is for x86_64-v3, on a processor that can.
struct DispatchBuiltinsPass : RequiredPass<DispatchBuiltinsPass, llvm::Module> {
  explicit DispatchBuiltinsPass(std::string Library)
      : Library(std::move(Library)) {}
  bool apply(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);

  std::string Library;
};

/// Keeps chains of half operators in float, where the program's options allow
/// it, or everywhere if that \p IsAskedFor.
struct ExcessPrecisionPass : RequiredPass<ExcessPrecisionPass, llvm::Module> {
  explicit ExcessPrecisionPass(bool IsAskedFor) : IsAskedFor(IsAskedFor) {}
  bool apply(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);

  bool IsAskedFor;
};

/// Leaves a module with one kernel.
struct KeepKernelPass : RequiredPass<KeepKernelPass, llvm::Module> {
  explicit KeepKernelPass(std::string Name) : Name(std::move(Name)) {}
  bool apply(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);

  std::string Name;
};

/// A module that calls each builtin of the driver's that a twin of \p M could
/// inline; null if there is none.
std::unique_ptr<llvm::Module> createProbe(llvm::Module &M);

/// Defines the driver's builtins, from what the driver has made of a probe.
struct ImportDriverBuiltinsPass
    : RequiredPass<ImportDriverBuiltinsPass, llvm::Module> {
  explicit ImportDriverBuiltinsPass(std::string Path) : Path(std::move(Path)) {}
  bool apply(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);

  std::string Path;
};

/// The attribute of a twin kernel. Its value is the LaunchFacts that it needs.
constexpr llvm::StringLiteral TwinAttribute = "hb-twin";

/// Replaces each kernel that involves half with its twin for a launch. By
/// default that has the kernel's required local size, or 64 work-items.
struct VectorizeWorkItemsPass
    : RequiredPass<VectorizeWorkItemsPass, llvm::Module> {
  explicit VectorizeWorkItemsPass(std::optional<LaunchFacts> For = std::nullopt)
      : For(std::move(For)) {}
  bool apply(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);

  std::optional<LaunchFacts> For;
};

/// Hands a finished module to a back end that it was not compiled for.
struct RetargetPass : RequiredPass<RetargetPass, llvm::Module> {
  explicit RetargetPass(std::string NewTriple)
      : NewTriple(std::move(NewTriple)) {}
  bool apply(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);

  std::string NewTriple;
};

} // namespace hb

#endif // HB_PASSES_PASSES_H
