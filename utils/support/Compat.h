//===- Compat.h - What differs between releases of LLVM -------------------===//
//
// No other file of the host code tests the release, as test/layering checks.
// Each difference has a name here, and the rest of the code asks for that.
//
//===----------------------------------------------------------------------===//

#ifndef HB_SUPPORT_COMPAT_H
#define HB_SUPPORT_COMPAT_H

#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR < 17
#include "llvm/ADT/Triple.h"
#include "llvm/Support/X86TargetParser.h"
#else
#include "llvm/TargetParser/Triple.h"
#include "llvm/TargetParser/X86TargetParser.h"
#endif

namespace hb::compat {

constexpr unsigned OldestRelease = 15;

/// The earliest release for which the device link can write its bitcode. What
/// releases after 22 have added to the format, Backdate.cpp does not know.
constexpr unsigned OldestReader =
    LLVM_VERSION_MAJOR <= 22 ? OldestRelease : LLVM_VERSION_MAJOR;

constexpr bool KnowsSM90a = LLVM_VERSION_MAJOR >= 18;

/// Whether the back ends can select an atomicrmw on half.
constexpr bool SelectsHalfAtomics = LLVM_VERSION_MAJOR >= 19;

/// Whether NVPTX's back end can select a bitcast of two halves to a float.
constexpr bool SelectsHalvesAsFloatOnNVPTX = LLVM_VERSION_MAJOR != 17;

/// Earlier releases of clang copy a kernel's relaxed-math attributes onto
/// whatever -mlink-builtin-bitcode links, which breaks our rounding steps.
constexpr bool LinksBuiltinsSafely = LLVM_VERSION_MAJOR >= 19;

/// Whether SPIR-V comes from LLVM's own back end, rather than from llvm-spirv.
constexpr bool HasSPIRVBackEnd = LLVM_VERSION_MAJOR >= 20;

/// InstCombine in a pipeline's text. By its bare name, later releases abort
/// unless one round is enough.
constexpr const char *InstCombine =
    LLVM_VERSION_MAJOR < 18 ? "instcombine" : "instcombine<no-verify-fixpoint>";

} // namespace hb::compat

// The rest is for the code that links hb-llvm-api.
#ifdef HB_SEES_IR

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Passes/OptimizationLevel.h"

#include <optional>

/// Only the plugin includes this, since it is slow to compile.
#if LLVM_VERSION_MAJOR < 22
#define HB_PASS_PLUGIN_HEADER "llvm/Passes/PassPlugin.h"
#else
#define HB_PASS_PLUGIN_HEADER "llvm/Plugins/PassPlugin.h"
#endif

namespace hb::compat {

/// Otherwise the first module that is read decides.
inline void useOpaquePointers([[maybe_unused]] llvm::LLVMContext &Context) {
#if LLVM_VERSION_MAJOR < 16
  Context.setOpaquePointers(true);
#endif
}

/// The name of a type such as target("spirv.Image"), if \p Ty is one.
inline std::optional<llvm::StringRef>
targetTypeName([[maybe_unused]] const llvm::Type *Ty) {
#if LLVM_VERSION_MAJOR >= 16
  if (const auto *Special = llvm::dyn_cast<llvm::TargetExtType>(Ty))
    return Special->getName();
#endif
  return std::nullopt;
}

/// Emits a call for the current rounding mode, numbered as FLT_ROUNDS is.
inline llvm::Value *createGetRounding(llvm::IRBuilderBase &B) {
#if LLVM_VERSION_MAJOR < 16
  return B.CreateIntrinsic(llvm::Intrinsic::flt_rounds, {}, {});
#else
  return B.CreateIntrinsic(B.getInt32Ty(), llvm::Intrinsic::get_rounding, {});
#endif
}

/// Turns the constant expressions over the variables of \p M into instructions.
/// The releases that cannot do this have no SPIR-V back end to need it.
inline void expandUsersOfGlobals([[maybe_unused]] llvm::Module &M) {
#if LLVM_VERSION_MAJOR >= 17
  llvm::convertUsersOfConstantsToInstructions(
      llvm::SmallVector<llvm::Constant *>(make_pointer_range(M.globals())));
#endif
}

inline llvm::Function *declareIntrinsic(llvm::Module &M, llvm::Intrinsic::ID ID,
                                        llvm::ArrayRef<llvm::Type *> Types) {
#if LLVM_VERSION_MAJOR < 20
  return llvm::Intrinsic::getDeclaration(&M, ID, Types);
#else
  return llvm::Intrinsic::getOrInsertDeclaration(&M, ID, Types);
#endif
}

/// \p Triple in the form that Module and Target take.
inline auto spell(const llvm::Triple &Triple) {
#if LLVM_VERSION_MAJOR < 21
  return Triple.str();
#else
  return Triple;
#endif
}

/// The types that are part of the name of the intrinsic \p F.
inline llvm::SmallVector<llvm::Type *> overloadsOf(llvm::Function &F) {
  llvm::SmallVector<llvm::Type *> Types;
#if LLVM_VERSION_MAJOR < 23
  llvm::Intrinsic::getIntrinsicSignature(&F, Types);
#else
  llvm::Intrinsic::isSignatureValid(&F, Types);
#endif
  return Types;
}

#if LLVM_VERSION_MAJOR < 23

using UncondBrInst = llvm::BranchInst;

inline bool isBranch(const llvm::Instruction &I) {
  return llvm::isa<llvm::BranchInst>(I);
}

/// Null if \p Branch is unconditional.
inline llvm::Value *conditionOf(const llvm::Instruction &Branch) {
  const auto &Known = llvm::cast<llvm::BranchInst>(Branch);
  return Known.isConditional() ? Known.getCondition() : nullptr;
}

/// The pipelines for -Os and -Oz.
inline llvm::OptimizationLevel levelForSize(bool IsSmallest) {
  return IsSmallest ? llvm::OptimizationLevel::Oz : llvm::OptimizationLevel::Os;
}

inline void copyDenormalModes(llvm::Function &F, const llvm::Function &Model) {
  for (const char *Key : {"denormal-fp-math", "denormal-fp-math-f32"})
    if (Model.hasFnAttribute(Key))
      F.addFnAttr(Model.getFnAttribute(Key));
}

/// Leaves float its mode, and gives the other types IEEE 754's.
inline void confineDenormalModeToFloat(llvm::Function &F) {
  const llvm::Attribute All = F.getFnAttribute("denormal-fp-math");
  if (All.isValid() && !F.hasFnAttribute("denormal-fp-math-f32"))
    F.addFnAttr("denormal-fp-math-f32", All.getValueAsString());
  F.removeFnAttr("denormal-fp-math");
}

#else

using llvm::UncondBrInst;

inline bool isBranch(const llvm::Instruction &I) {
  return llvm::isa<llvm::CondBrInst, llvm::UncondBrInst>(I);
}

inline llvm::Value *conditionOf(const llvm::Instruction &Branch) {
  const auto *Conditional = llvm::dyn_cast<llvm::CondBrInst>(&Branch);
  return Conditional ? Conditional->getCondition() : nullptr;
}

/// Only the attributes of functions ask for small code.
inline llvm::OptimizationLevel levelForSize(bool) {
  return llvm::OptimizationLevel::O2;
}

inline void copyDenormalModes(llvm::Function &F, const llvm::Function &Model) {
  if (Model.hasFnAttribute(llvm::Attribute::DenormalFPEnv))
    F.addFnAttr(Model.getFnAttribute(llvm::Attribute::DenormalFPEnv));
}

inline void confineDenormalModeToFloat(llvm::Function &F) {
  const llvm::DenormalFPEnv Confined(llvm::DenormalMode::getIEEE(),
                                     F.getDenormalFPEnv().F32Mode);
  F.removeFnAttr(llvm::Attribute::DenormalFPEnv);
  if (Confined != llvm::DenormalFPEnv::getDefault())
    F.addFnAttrs(
        llvm::AttrBuilder(F.getContext()).addDenormalFPEnvAttr(Confined));
}

#endif

} // namespace hb::compat

#endif // HB_SEES_IR

#endif // HB_SUPPORT_COMPAT_H
