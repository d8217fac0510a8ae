//===- ImportSPIR.cpp - From SPIR's dialect to a target's -----------------===//
//
// A SPIR-V reader numbers address spaces as SPIR does, in types and in the
// symbols of builtins. Types cannot be changed in place, so this makes a copy.
//
//===----------------------------------------------------------------------===//

#include "passes/Passes.h"
#include "passes/Support.h"
#include "tools/finish/Import.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace hb {
namespace {

constexpr unsigned LocalSpace = 3;

/// What a target makes of SPIR.
struct Dialect {
  /// Private, global, constant, local and generic, which SPIR numbers from 0.
  std::array<unsigned, 5> Spaces = {};
  CallingConv::ID Kernel = CallingConv::C;

  static Dialect of(const Triple &Target) {
    if (Target.isNVPTX())
      return {{0, 1, 4, 3, 0}, CallingConv::PTX_Kernel};
    if (Target.isAMDGCN())
      return {{5, 1, 4, 3, 0}, CallingConv::AMDGPU_KERNEL};
    return {};
  }

  /// The spaces beyond SPIR's are parts of the global one.
  unsigned number(unsigned Space) const {
    return Spaces[Space < 5 ? Space : 1];
  }

  std::string qualifier(unsigned Space) const {
    constexpr const char *Names[] = {"U9CLprivate", "U8CLglobal",
                                     "U10CLconstant", "U7CLlocal",
                                     "U9CLgeneric"};
    if (Kernel == CallingConv::C)
      return Names[Space < 5 ? Space : 1];
    // Only where it is the private one does space 0 go without saying.
    return number(Space) == 0 && Spaces[0] == 0
               ? ""
               : "U3AS" + utostr(number(Space));
  }

  /// No builtin's parameters have a capital P but for a pointer.
  std::string symbol(StringRef Name) const {
    std::optional<Mangled> Symbol = Mangled::parse(Name);
    if (!Symbol)
      return Name.str();
    std::vector<std::string> Parts;
    for (StringRef Part : split(Symbol->Parameters, 'P')) {
      unsigned Space = 0;
      if (Part.consume_front("U3AS") && !Part.empty()) {
        Space = Part.front() - '0';
        Part = Part.drop_front();
      }
      Parts.push_back((Parts.empty() ? "" : qualifier(Space)) + Part.str());
    }
    return Mangled{Symbol->Name, join(Parts, "P")}.str();
  }
};

class Importer final : ValueMapTypeRemapper, ValueMaterializer {
public:
  Importer(Module &Into, const Triple &Target)
      : Into(Into), To(Dialect::of(Target)) {}

  void run(Module &M) {
    for (GlobalVariable &Variable : M.globals())
      Values[&Variable] = declare(Variable);
    for (Function &F : M)
      Values[&F] = declare(F);
    for (GlobalVariable &Variable : M.globals())
      if (Variable.hasInitializer())
        cast<GlobalVariable>(Values[&Variable])
            ->setInitializer(map(Variable.getInitializer()));
    for (Function &F : M)
      if (!F.isDeclaration())
        define(*cast<Function>(Values[&F]), F);

    for (Function &F : make_early_inc_range(Into))
      if (auto Renamed = Intrinsic::remangleIntrinsicFunction(&F)) {
        F.replaceAllUsesWith(*Renamed);
        F.eraseFromParent();
      }
  }

private:
  Type *remapType(Type *Ty) override {
    if (Type *Known = Types.lookup(Ty))
      return Known;
    Type *New = rebuild(Ty);
    return Types[Ty] = New;
  }

  Type *rebuild(Type *Ty) {
    // Images, samplers and events are pointers, as they once were in SPIR.
    if (const std::optional<StringRef> Handle = compat::targetTypeName(Ty))
      return PointerType::get(Ty->getContext(),
                              To.number(StringSwitch<unsigned>(*Handle)
                                            .Case("spirv.Image", 1)
                                            .Case("spirv.Pipe", 1)
                                            .Case("spirv.Sampler", 2)
                                            .Default(0)));
    if (Ty->isPointerTy())
      return PointerType::get(Ty->getContext(),
                              To.number(Ty->getPointerAddressSpace()));
    SmallVector<Type *> Parts;
    for (Type *Part : Ty->subtypes())
      Parts.push_back(remapType(Part));
    if (Ty->subtypes().equals(Parts))
      return Ty;
    if (Ty->isArrayTy())
      return ArrayType::get(Parts[0], Ty->getArrayNumElements());
    if (Ty->isVectorTy())
      return Ty->getWithNewType(Parts[0]);
    if (Ty->isFunctionTy())
      return FunctionType::get(Parts[0], ArrayRef<Type *>(Parts).drop_front(),
                               Ty->isFunctionVarArg());
    return StructType::get(Ty->getContext(), Parts,
                           cast<StructType>(Ty)->isPacked());
  }

  Constant *map(Constant *C) {
    return MapValue(C, Values, RF_None, this, this);
  }

  /// Two spaces may have become one.
  Value *materialize(Value *V) override {
    auto *Cast = dyn_cast<ConstantExpr>(V);
    if (!Cast || Cast->getOpcode() != Instruction::AddrSpaceCast)
      return nullptr;
    return ConstantExpr::getPointerBitCastOrAddrSpaceCast(
        map(Cast->getOperand(0)), remapType(V->getType()));
  }

  GlobalVariable *declare(const GlobalVariable &Old) {
    auto *New = new GlobalVariable(
        Into, remapType(Old.getValueType()), Old.isConstant(), Old.getLinkage(),
        nullptr, Old.getName(), nullptr, Old.getThreadLocalMode(),
        To.number(Old.getAddressSpace()));
    New->copyAttributesFrom(&Old);
    if (Old.getAddressSpace() == LocalSpace && New->getAddressSpace() == 0)
      New->addAttribute(LocalAttribute);
    return New;
  }

  /// A kernel for AMDGCN gets a struct as a value.
  bool isUnwrapped(const Argument &Parameter) const {
    return Parameter.hasByValAttr() &&
           To.Kernel == CallingConv::AMDGPU_KERNEL &&
           Parameter.getParent()->getCallingConv() == CallingConv::SPIR_KERNEL;
  }

  Function *declare(const Function &Old) {
    SmallVector<Type *> Parameters;
    for (const Argument &Parameter : Old.args())
      Parameters.push_back(remapType(isUnwrapped(Parameter)
                                         ? Parameter.getParamByValType()
                                         : Parameter.getType()));
    const std::string Name =
        Old.isDeclaration() ? To.symbol(Old.getName()) : Old.getName().str();
    if (Function *Same = Into.getFunction(Name))
      return Same;
    Function *New =
        Function::Create(FunctionType::get(remapType(Old.getReturnType()),
                                           Parameters, Old.isVarArg()),
                         Old.getLinkage(), Name, Into);
    describe(*New, Old);
    return New;
  }

  void describe(Function &New, const Function &Old) {
    LLVMContext &Context = New.getContext();
    AttributeList List = Old.getAttributes();
    for (const Argument &Parameter : Old.args()) {
      const unsigned Index =
          AttributeList::FirstArgIndex + Parameter.getArgNo();
      if (isUnwrapped(Parameter))
        List = List.removeAttributesAtIndex(Context, Index);
      for (const auto Kind : {Attribute::ByVal, Attribute::StructRet})
        if (const Attribute Typed = List.getAttributeAtIndex(Index, Kind);
            Typed.isValid())
          List = List.replaceAttributeTypeAtIndex(
              Context, Index, Kind, remapType(Typed.getValueAsType()));
    }
    New.setAttributes(List);
    // A GPU's compiler must not move a barrier into a branch.
    if (!Old.isIntrinsic())
      New.setConvergent();
    New.setCallingConv(Old.getCallingConv() == CallingConv::SPIR_KERNEL
                           ? To.Kernel
                           : CallingConv::ID(CallingConv::C));
  }

  void define(Function &New, const Function &Old) {
    IRBuilder<> B(BasicBlock::Create(New.getContext(), "", &New));
    for (auto [Given, Parameter] : zip(New.args(), Old.args())) {
      Values[&Parameter] = &Given;
      if (!isUnwrapped(Parameter))
        continue;
      AllocaInst *Copy = B.CreateAlloca(Given.getType());
      B.CreateStore(&Given, Copy);
      Values[&Parameter] = Copy;
    }
    SmallVector<ReturnInst *> Returns;
    CloneFunctionInto(&New, &Old, Values, CloneFunctionChangeType::ClonedModule,
                      Returns, "", nullptr, this, this);
    B.CreateBr(B.GetInsertBlock()->getNextNode());
    MergeBlockIntoPredecessor(B.GetInsertBlock()->getNextNode());
    describe(New, Old);

    for (CallInst *Call : collect<CallInst>(New)) {
      Call->setCallingConv(CallingConv::C);
      // A reader repeats these on each call. PoCL must inline some functions,
      // and takes them off the function alone.
      Call->removeFnAttr(Attribute::OptimizeNone);
      Call->removeFnAttr(Attribute::NoInline);
    }
    for (AddrSpaceCastInst *Cast : collect<AddrSpaceCastInst>(New))
      if (Cast->getSrcTy() == Cast->getDestTy())
        replace(*Cast, Cast->getOperand(0));
  }

  Module &Into;
  const Dialect To;
  DenseMap<Type *, Type *> Types;
  ValueToValueMapTy Values;
};

} // namespace

std::unique_ptr<Module> importSPIR(Module &M, const Module &Model) {
  auto Copy = std::make_unique<Module>(M.getName(), M.getContext());
  Copy->setDataLayout(Model.getDataLayout());
  StripDebugInfo(M);
  Importer(*Copy, tripleOf(Model)).run(M);
  return Copy;
}

} // namespace hb
