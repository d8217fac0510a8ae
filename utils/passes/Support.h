//===- Support.h - What several passes need -------------------------------===//

#ifndef HB_PASSES_SUPPORT_H
#define HB_PASSES_SUPPORT_H

#include "support/Compat.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassManager.h"

#include <optional>

namespace llvm {
class TargetTransformInfo;
} // namespace llvm

namespace hb {

inline llvm::Triple tripleOf(const llvm::Module &M) {
  return llvm::Triple(M.getTargetTriple());
}

inline bool isSPIR(const llvm::Triple &Triple) {
  return Triple.isSPIR() || Triple.isSPIRV();
}

inline bool isCPU(const llvm::Triple &Triple) {
  return !isSPIR(Triple) && !Triple.isNVPTX() && !Triple.isAMDGCN();
}

/// Whether this is half, or a vector of it.
inline bool isHalf(const llvm::Type *Ty) {
  return Ty->getScalarType()->isHalfTy();
}
inline bool isHalf(const llvm::Value *V) { return isHalf(V->getType()); }

/// One for a scalar.
inline unsigned lanesOf(const llvm::Type *Ty) {
  const auto *Vector = llvm::dyn_cast<llvm::FixedVectorType>(Ty);
  return Vector ? Vector->getNumElements() : 1;
}

/// Whether an instruction of \p F takes or makes a half.
bool usesHalf(const llvm::Function &F);

/// Whether the processor computes in half, rather than through float.
bool hasHalfArithmetic(const llvm::TargetTransformInfo &Processor,
                       llvm::LLVMContext &Context);

/// An operand of metadata such as a kernel's reqd_work_group_size.
inline uint64_t numberAt(const llvm::MDNode &List, unsigned Index) {
  return llvm::mdconst::extract<llvm::ConstantInt>(List.getOperand(Index))
      ->getZExtValue();
}

bool isKernel(const llvm::Function &F);

/// Makes \p F an ordinary, internal function.
void demoteKernel(llvm::Function &F);

/// \p Root, and all that it calls or that those call.
llvm::SmallVector<const llvm::Function *>
reachedFrom(const llvm::Function &Root);

/// Inlines all the definitions that \p F calls. Gives up, with false, before
/// that adds more than \p Limit instructions.
bool inlineEverything(llvm::Function &F, size_t Limit);

/// Marks a declaration whose calls can be merged, moved and dropped at will.
void makePure(llvm::Function &F);

/// Runs the passes of \p Pipeline, which are spelt as for opt.
void simplify(llvm::Function &F, llvm::StringRef Pipeline,
              llvm::FunctionAnalysisManager &Analyses);

/// The definition that asks least of the processor; null if there is none.
llvm::Function *plainestFunction(llvm::Module &M);

/// Compiles \p F as \p Model is, but for the options that relax arithmetic.
void takeProcessor(llvm::Function &F, const llvm::Function &Model);

/// The instructions of one class, in a list that survives edits.
template <typename T> llvm::SmallVector<T *> collect(llvm::Function &F) {
  llvm::SmallVector<T *> Found;
  for (llvm::Instruction &I : instructions(F))
    if (auto *Match = llvm::dyn_cast<T>(&I))
      Found.push_back(Match);
  return Found;
}

/// The calls of \p F, likewise.
llvm::SmallVector<llvm::CallInst *> callsOf(llvm::Function &F);

/// Gives the uses and the name of \p Old to \p New, and erases it.
void replace(llvm::Instruction &Old, llvm::Value *New);

/// Renames a declaration, which may merge it with another.
void rename(llvm::Function &F, const std::string &Symbol);

/// A stack slot in the entry block of the function that \p B is in.
llvm::AllocaInst *createSlot(llvm::IRBuilderBase &B, llvm::Type *Ty);

/// An empty block at the end of the function that \p B is in.
llvm::BasicBlock *createBlock(llvm::IRBuilderBase &B);

/// Emits \p Body for 0, \p Step and so on below \p End, which is positive.
/// Returns the branch that repeats it.
llvm::Instruction *createLoop(llvm::IRBuilderBase &B, llvm::Value *End,
                              unsigned Step,
                              llvm::function_ref<void(llvm::Value *)> Body);

/// Keeps the loop that \p Latch repeats from being unrolled, and from being
/// vectorized unless \p MayVectorize.
void keepRolled(llvm::Instruction &Latch, bool MayVectorize = false);

/// PoCL's front end forbids unrolling any loop that has no pragma, and so keeps
/// small arrays in memory. This lifts that.
void allowUnrolling(llvm::Function &F);

/// \p V with \p Scalar applied to each lane, which keeps its type.
llvm::Value *mapLanes(llvm::IRBuilderBase &B, llvm::Value *V,
                      llvm::function_ref<llvm::Value *(llvm::Value *)> Scalar);

/// The bytes of \p V as a value of type \p To, which may be of another size.
llvm::Value *reinterpret(llvm::IRBuilderBase &B, llvm::Value *V,
                         llvm::Type *To);

/// An overloaded function's symbol: _Z, a length, Name, and Parameters.
struct Mangled {
  llvm::StringRef Name, Parameters;

  static std::optional<Mangled> parse(llvm::StringRef Symbol);
  std::string str() const;
};

} // namespace hb

#endif // HB_PASSES_SUPPORT_H
