//===- PoclCalls.cpp - Calls of builtins, as PoCL's front end writes them -===//
//
// A module that was imported from SPIR calls builtins by their standard names,
// and passes vectors as they are. PoCL's are C functions for x86-64 or AArch64,
// with names of its own. It has wrappers for SPIR as well, but some are
// missing, and in PoCL 3 those for wide vectors return garbage.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"
#include "passes/pocl/PoclNames.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/StringExtras.h"

#define DEBUG_TYPE "hb-pocl-calls"

using namespace llvm;

STATISTIC(NumPoclCalls, "Number of calls of builtins that took PoCL's form");

namespace hb {

/// Splits a builtin's mangled parameters, as "PU7CLlocalDv4_fi" before the "i".
static SmallVector<StringRef> splitParameters(StringRef Rest) {
  SmallVector<StringRef> Parameters;
  for (StringRef Start = Rest; !Rest.empty();) {
    // A qualifier, or a vector's length, comes before the type proper.
    bool IsPrefix = Rest.consume_front("U");
    if (size_t Length = 0; !Rest.consumeInteger(10, Length)) {
      Rest = Rest.substr(Length);
    } else if (Rest.take_front(2) == "Dv" || Rest.take_front(2) == "DF" ||
               Rest.take_front() == "S") {
      IsPrefix = Rest.take_front(2) == "Dv";
      Rest = Rest.split('_').second;
    } else {
      IsPrefix = Rest.find_first_of("PKV") == 0;
      Rest = Rest.substr(Rest.take_front() == "D" ? 2 : 1);
    }
    if (!IsPrefix) {
      Parameters.push_back(Start.drop_back(Rest.size()));
      Start = Rest;
    }
  }
  return Parameters;
}

/// The parameters of the overload that every release of PoCL has.
static SmallVector<std::string> poclParameters(const Mangled &Symbol) {
  const bool IsAtomic = Symbol.Name.take_front(4) == "atom";
  SmallVector<std::string> Parameters;
  for (StringRef Parameter : splitParameters(Symbol.Parameters)) {
    // PoCL 3 has no generic space, and on a CPU all spaces are one.
    if (Parameter.consume_front("PU9CLgeneric") ||
        Parameter.consume_front("PU9CLprivate"))
      Parameters.push_back(
          (IsAtomic && Parameters.empty() ? "PU8CLglobal" : "PU9CLprivate") +
          Parameter.str());
    // A repeated type is given by its number among those before it. SPIR counts
    // neither images nor the private space.
    else if (Parameter.front() == 'S' && IsAtomic)
      Parameters.emplace_back("S4_");
    else if (Parameter.front() == 'S' && Symbol.Name == "write_imagei")
      Parameters.emplace_back("S0_");
    else
      Parameters.push_back(Parameter.str());
  }
  return Parameters;
}

namespace {

/// The arguments of one call, as clang passes them under the System V ABI for
/// x86-64, or under AAPCS64.
class ArgumentList {
public:
  explicit ArgumentList(CallInst &Call)
      : B(&Call), Layout(Call.getModule()->getDataLayout()),
        IsAArch64(tripleOf(*Call.getModule()).isAArch64()) {
    const auto Features = split(Call.getFunction()
                                    ->getFnAttribute("target-features")
                                    .getValueAsString(),
                                ',');
    RegisterSize = is_contained(Features, "+avx512f") ? 64
                   : is_contained(Features, "+avx")   ? 32
                                                      : 16;
  }

  /// The type that the callee returns. A result that goes through memory takes
  /// the first argument, so this comes before any other is added.
  Type *addResult(Type *Ty) {
    if (!IsAArch64)
      return inRegister(Ty);
    if (!isTooWide(Ty))
      return Ty;
    Result = createSlot(B, Ty);
    push(Result, AttrBuilder(B.getContext()).addStructRetAttr(Ty));
    return B.getVoidTy();
  }

  void add(Value *V, bool IsSigned) {
    Type *Ty = V->getType();
    AttrBuilder How(B.getContext());
    if (Ty->isIntegerTy() && sizeOf(Ty) < 4 && !IsAArch64) {
      How.addAttribute(IsSigned ? Attribute::SExt : Attribute::ZExt);
    } else if (isTooWide(Ty)) {
      AllocaInst *Copy = createSlot(B, Ty);
      B.CreateStore(std::exchange(V, Copy), Copy);
      if (!IsAArch64)
        How.addByValAttr(Ty).addAlignmentAttr(sizeOf(Ty));
      UsesMemory = true;
    } else {
      V = reinterpret(B, V, inRegister(Ty));
    }
    push(V, How);
  }

  /// SPIR-V does without C's promotions.
  void addVariadic(Value *V) {
    if (V->getType()->isFloatingPointTy())
      V = B.CreateFPExt(V, B.getDoubleTy());
    else if (V->getType()->isIntegerTy() && sizeOf(V->getType()) < 4)
      V = B.CreateZExt(V, B.getInt32Ty());
    add(V, /*IsSigned=*/false);
  }

  AttributeList attributes() const {
    return AttributeList::get(B.getContext(), {}, {}, Attributes);
  }

  /// Puts a call of \p Callee with these arguments in the place of \p Old.
  void replaceCall(CallInst &Old, FunctionCallee Callee) {
    CallInst *New = B.CreateCall(Callee, Values);
    New->setAttributes(attributes());
    if (Result)
      return replace(Old, B.CreateLoad(Old.getType(), Result));
    if (Old.getType() != New->getType())
      return replace(Old, reinterpret(B, New, Old.getType()));
    New->copyIRFlags(&Old);
    replace(Old, New);
  }

  SmallVector<Value *> Values;
  bool UsesMemory = false;
  /// The place of a result that goes through memory.
  AllocaInst *Result = nullptr;

private:
  unsigned sizeOf(Type *Ty) const { return Layout.getTypeAllocSize(Ty); }

  bool isTooWide(Type *Ty) const {
    return Ty->isVectorTy() && sizeOf(Ty) > RegisterSize;
  }

  /// A short vector travels as a scalar, and on AArch64 one of three as four.
  Type *inRegister(Type *Ty) {
    if (!Ty->isVectorTy())
      return Ty;
    const unsigned Size = sizeOf(Ty);
    if (IsAArch64 && Size <= 4)
      return B.getInt32Ty();
    if (IsAArch64)
      return lanesOf(Ty) == 3 ? FixedVectorType::get(B.getInt32Ty(), Size / 4)
                              : Ty;
    if (Size > 8)
      return Ty;
    return Size == 8 ? B.getDoubleTy() : B.getIntNTy(8 * Size);
  }

  void push(Value *V, const AttrBuilder &How) {
    Values.push_back(V);
    Attributes.push_back(AttributeSet::get(B.getContext(), How));
  }

  IRBuilder<> B;
  const DataLayout &Layout;
  bool IsAArch64;
  unsigned RegisterSize;
  SmallVector<AttributeSet> Attributes;
};

} // namespace

/// Says what OpenCL C's header does of a builtin's effects, and a reader of
/// SPIR-V does not. \p Original has the builtin's own parameters.
static void describeEffects(Function &F, const Function &Original,
                            StringRef Name, const ArgumentList &Passed) {
  F.setConvergent();
  F.setDoesNotThrow();
  if (Passed.Result)
    return;
  const bool IsQuery = Name.take_front(4) == "get_";
  const bool TakesPointers = any_of(Original.args(), [](const Argument &X) {
    return X.getType()->isPointerTy();
  });
  const bool IsConst =
      IsQuery || !(TakesPointers || Name.contains("group_") ||
                   Name.take_front(2) == "__" || F.getReturnType()->isVoidTy());
  if (!IsConst && Name.take_front(5) != "vload" &&
      Name.take_front(10) != "read_image")
    return;
  F.setWillReturn();
  if (IsConst && !Passed.UsesMemory)
    F.setDoesNotAccessMemory();
  else
    F.setOnlyReadsMemory();
}

static void callPocl(Function &F) {
  assert(F.isDeclaration() && !F.isVarArg() && "this is for builtins alone");
  const std::string Original = F.getName().str();
  const Mangled Symbol = *Mangled::parse(Original);
  const SmallVector<std::string> Parameters = poclParameters(Symbol);
  // The builtin may keep its symbol, but not its type.
  F.setName("");
  for (CallInst *Call : callsOf(F)) {
    ArgumentList Arguments(*Call);
    Type *Returned = Arguments.addResult(Call->getType());
    for (const Use &X : Call->args()) {
      const unsigned I = X.getOperandNo();
      Arguments.add(X, I < Parameters.size() &&
                           (Parameters[I] == "c" || Parameters[I] == "s"));
    }
    const auto Types =
        to_vector(map_range(Arguments.Values, std::mem_fn(&Value::getType)));
    FunctionCallee Callee = F.getParent()->getOrInsertFunction(
        poclSymbol({Symbol.Name, join(Parameters, "")}),
        FunctionType::get(Returned, Types, false), Arguments.attributes());
    describeEffects(*cast<Function>(Callee.getCallee()), F, Symbol.Name,
                    Arguments);
    Arguments.replaceCall(*Call, Callee);
    ++NumPoclCalls;
  }
  if (F.use_empty())
    F.eraseFromParent();
  else
    F.setName(Original);
}

static void callPrintf(Function &Printf) {
  for (CallInst *Call : callsOf(Printf)) {
    ArgumentList Arguments(*Call);
    for (Value *X : Call->args())
      Arguments.addVariadic(X);
    Arguments.replaceCall(*Call, &Printf);
  }
}

static void defineAsPoclWould(Function &F) {
  // Its optimizer must call no C library, and PoCL cannot move a jump table.
  F.addFnAttr("no-builtins");
  F.addFnAttr("no-jump-tables", "true");
  F.addFnAttr("stackrealign");
  // With a lower bound, a vector of 512 bits might be passed in two halves.
  F.removeFnAttr("min-legal-vector-width");
  if (!isKernel(F))
    return;
  F.setCallingConv(CallingConv::SPIR_KERNEL);
  for (CallInst *Call : callsOf(F))
    Call->setCallingConv(CallingConv::SPIR_KERNEL);
}

bool PoclCallsPass::apply(Module &M, ModuleAnalysisManager &) {
  for (Function *F : to_vector(make_pointer_range(M))) {
    const StringRef Name = F->getName();
    if (!F->isDeclaration()) {
      defineAsPoclWould(*F);
    } else if (Name == "printf") {
      callPrintf(*F);
    } else if (Name.contains("_Z17wait_group_eventsi")) {
      // No overload is in every release. All are empty, as PoCL's copies block.
      for (CallInst *Call : callsOf(*F))
        Call->eraseFromParent();
      F->eraseFromParent();
    } else if (Name == "__to_global" || Name == "__to_local" ||
               Name == "__to_private") {
      // To PoCL as well, a pointer is in whichever space is asked for.
      for (CallInst *Call : callsOf(*F))
        replace(*Call, Call->getArgOperand(0));
    } else if (Mangled::parse(Name) && !F->isVarArg()) {
      callPocl(*F);
    }
  }
  return true;
}

} // namespace hb
