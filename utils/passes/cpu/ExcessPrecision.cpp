//===- ExcessPrecision.cpp - Chains of half operators in float ------------===//
//
// A processor without half arithmetic spends more on rounding after an operator
// than on the operator. Where the program's options relax math, or the user
// asks for it, the result of + - * / or mad stays a float while it flows into
// more of them, through variables and around loops. It is rounded where it is
// stored, compared, or passed to any other builtin.
//
// This runs before the library is linked, so it never sees a builtin's code.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"
#include "passes/cpu/DeferBuiltins.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Transforms/Utils/Local.h"

#define DEBUG_TYPE "hb-excess-precision"

using namespace llvm;

STATISTIC(NumKeptInFloat, "Number of half instructions that compute in float");

namespace hb {

static bool isMultiplyAdd(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && (Call->getIntrinsicID() == Intrinsic::fmuladd ||
                  deferredName(*Call) == "mad");
}

static bool isOperator(const Instruction &I) {
  return isHalf(&I) &&
         (isMultiplyAdd(I) ||
          (isa<BinaryOperator>(I) && I.getOpcode() != Instruction::FRem));
}

/// Whether \p I passes halves on, with at most their signs changed.
static bool passesHalves(const Instruction &I) {
  return isHalf(&I) &&
         isa<PHINode, SelectInst, UnaryOperator, FreezeInst, ExtractElementInst,
             InsertElementInst, ShuffleVectorInst>(I);
}

using InstructionSet = SmallPtrSet<Instruction *, 32>;

/// Adds to \p Found the users of \p Pending that pass halves on, and theirs.
static void followResults(SmallVector<Instruction *> Pending,
                          InstructionSet &Found) {
  while (!Pending.empty())
    for (User *U : Pending.pop_back_val()->users())
      if (auto *Next = cast<Instruction>(U);
          passesHalves(*Next) && Found.insert(Next).second)
        Pending.push_back(Next);
}

static bool feedsOperator(Instruction &I) {
  InstructionSet Results = {&I};
  followResults({&I}, Results);
  return any_of(Results, [](const Instruction *Result) {
    return any_of(Result->users(), [](const User *U) {
      return isOperator(*cast<Instruction>(U));
    });
  });
}

/// The operators of \p F, and what passes their results on.
static InstructionSet findChains(Function &F) {
  SmallVector<Instruction *> Operators(
      make_pointer_range(make_filter_range(instructions(F), isOperator)));
  InstructionSet Chains(Operators.begin(), Operators.end());
  followResults(Operators, Chains);
  // A mad that stands alone has no rounding to save, and stays exact.
  erase_if(Operators, [&](Instruction *I) {
    return isMultiplyAdd(*I) &&
           none_of(I->operand_values(),
                   [&](Value *V) {
                     return Chains.contains(dyn_cast<Instruction>(V));
                   }) &&
           !feedsOperator(*I) &&
           none_of(I->users(), [](const User *U) { return isa<FPExtInst>(U); });
  });
  Chains = InstructionSet(Operators.begin(), Operators.end());
  followResults(Operators, Chains);
  return Chains;
}

namespace {

class ChainWidener {
public:
  explicit ChainWidener(Function &F) : F(F), B(F.getContext()) {}

  void run() {
    removeUnreachableBlocks(F);
    const InstructionSet Chains = findChains(F);
    SmallVector<Instruction *> InOrder;
    for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
      for (Instruction &I : *Block)
        if (Chains.contains(&I))
          InOrder.push_back(&I);

    for (Instruction *I : InOrder) {
      B.SetInsertPoint(I);
      Instruction *New = createInFloat(*I);
      InFloat[I] = New;
    }
    for (Instruction *I : InOrder)
      if (auto *Phi = dyn_cast<PHINode>(I))
        completePhi(*Phi);
    for (Instruction *I : InOrder)
      roundForOthers(*I);
    NumKeptInFloat += InOrder.size();
  }

private:
  Type *floatType(const Value *V) {
    return V->getType()->getWithNewType(B.getFloatTy());
  }

  Value *widen(Value *V) {
    if (Value *Wide = InFloat.lookup(V))
      return Wide;
    return isHalf(V) ? B.CreateFPExt(V, floatType(V)) : V;
  }

  Instruction *createInFloat(Instruction &I) {
    if (auto *Phi = dyn_cast<PHINode>(&I))
      return B.CreatePHI(floatType(Phi), Phi->getNumIncomingValues());
    if (isMultiplyAdd(I)) {
      SmallVector<Value *, 3> Operands;
      for (Value *Operand : cast<CallInst>(I).args())
        Operands.push_back(widen(Operand));
      return cast<Instruction>(
          B.CreateIntrinsic(Intrinsic::fmuladd, floatType(&I), Operands, &I));
    }
    Instruction *New = I.clone();
    New->mutateType(floatType(&I));
    for (Use &Operand : New->operands())
      Operand.set(widen(Operand));
    return B.Insert(New);
  }

  void completePhi(PHINode &Phi) {
    auto &New = *cast<PHINode>(InFloat[&Phi]);
    for (BasicBlock *From : Phi.blocks()) {
      B.SetInsertPoint(From->getTerminator());
      // The edges from one switch must bring the same value.
      New.addIncoming(New.getBasicBlockIndex(From) >= 0
                          ? New.getIncomingValueForBlock(From)
                          : widen(Phi.getIncomingValueForBlock(From)),
                      From);
    }
  }

  /// A conversion to a wider type takes the float as it is, as in C.
  void roundForOthers(Instruction &I) {
    Instruction *Wide = InFloat[&I];
    for (User *Other : make_early_inc_range(I.users()))
      if (auto *Cast = dyn_cast<FPExtInst>(Other)) {
        B.SetInsertPoint(Cast);
        replace(*Cast, B.CreateFPExt(Wide, Cast->getType()));
      }
    B.SetInsertPoint(isa<PHINode>(I) ? &*I.getParent()->getFirstInsertionPt()
                                     : &I);
    replace(I, B.CreateFPTrunc(Wide, I.getType()));
  }

  Function &F;
  IRBuilder<> B;
  DenseMap<const Value *, Instruction *> InFloat;
};

} // namespace

/// -cl-fast-relaxed-math, -cl-unsafe-math-optimizations and -ffast-math all
/// allow reassociation.
static bool relaxesMath(const Function &F) {
  return any_of(instructions(F), [](const Instruction &I) {
    return isa<FPMathOperator>(I) && I.hasAllowReassoc();
  });
}

/// Clang passes a short vector to a function as an integer or a double.
static void foldCoercions(Function &F) {
  for (BitCastInst *Cast : collect<BitCastInst>(F))
    if (auto *Inner = dyn_cast<BitCastInst>(Cast->getOperand(0));
        Inner && Inner->getSrcTy() == Cast->getType())
      Cast->replaceAllUsesWith(Inner->getOperand(0));
}

bool ExcessPrecisionPass::apply(Module &M, ModuleAnalysisManager &Analyses) {
  if (!isCPU(tripleOf(M)))
    return false;
  auto &Functions =
      Analyses.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  auto IsAllowed = [&](Function &F) {
    return IsAskedFor ||
           (relaxesMath(F) &&
            !hasHalfArithmetic(Functions.getResult<TargetIRAnalysis>(F),
                               M.getContext()));
  };
  SmallSetVector<Function *, 8> Chosen;
  for (Function &F : M)
    if (!F.hasOptNone() && usesHalf(F) && IsAllowed(F))
      Chosen.insert(&F);
  if (Chosen.empty())
    return false;
  deferBuiltins(M, [](StringRef Name) { return Name == "mad"; });

  // A chain can run through a program's own functions, and through its arrays
  // once the loops over them are unrolled.
  constexpr size_t GrowthLimit = 50000;
  for (Function *F : Chosen)
    if (isKernel(*F) && all_of(reachedFrom(*F), [&](const Function *Callee) {
          return is_contained(Chosen, Callee) || !usesHalf(*Callee);
        }))
      inlineEverything(*F, GrowthLimit);
  for (Function *F : Chosen) {
    allowUnrolling(*F);
    simplify(*F,
             "sroa,early-cse,simplifycfg,loop(loop-rotate,loop-unroll-full),"
             "sroa,instsimplify,simplifycfg",
             Functions);
    foldCoercions(*F);
    ChainWidener(*F).run();
    assert(!verifyFunction(*F, &errs()) && "each use of a chain gets its type");
  }
  callDeferredBuiltins(M);
  return true;
}

} // namespace hb
