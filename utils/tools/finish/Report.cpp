//===- Report.cpp - What a finished module holds --------------------------===//

#include "tools/finish/Report.h"

#include "passes/Passes.h"
#include "passes/vectorize/Grouping.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/CFG.h"

using namespace llvm;

namespace hb {

static std::vector<KernelArgument> argumentsOf(const Function &F) {
  std::vector<KernelArgument> Arguments;
  const MDNode &Spaces = *F.getMetadata("kernel_arg_addr_space");
  for (unsigned Index = 0; Index != Spaces.getNumOperands(); ++Index) {
    auto Text = [&](StringRef Kind) {
      const MDNode *List = F.getMetadata(Kind);
      return List ? cast<MDString>(List->getOperand(Index))->getString().str()
                  : "";
    };
    Arguments.push_back({Text("kernel_arg_name"), Text("kernel_arg_type"),
                         Text("kernel_arg_type_qual"),
                         Text("kernel_arg_access_qual"),
                         unsigned(numberAt(Spaces, Index))});
  }
  return Arguments;
}

/// Spells the operands of vec_type_hint: a value of the type, and its sign.
static std::string hintedType(const MDNode &Hint) {
  const Type *Ty = cast<ValueAsMetadata>(Hint.getOperand(0))->getType();
  // By the logarithm of the size in bytes.
  constexpr const char *Integers[] = {"char", "short", "int", "long"};
  constexpr const char *Reals[] = {"", "half", "float", "double"};
  const unsigned Size = Log2_32(Ty->getScalarSizeInBits() / 8);
  std::string Name = Ty->isFPOrFPVectorTy() ? Reals[Size] : Integers[Size];
  if (Ty->isIntOrIntVectorTy() && numberAt(Hint, 1) == 0)
    Name.insert(0, "u");
  return Ty->isVectorTy() ? Name + std::to_string(lanesOf(Ty)) : Name;
}

static KernelDescription describe(const Function &F) {
  KernelDescription Kernel{.Name = F.getName().str(),
                           .Parameters = argumentsOf(F)};
  std::vector<std::string> Attributes;
  for (StringRef Kind : {"reqd_work_group_size", "work_group_size_hint"}) {
    const MDNode *Sizes = F.getMetadata(Kind);
    if (!Sizes)
      continue;
    std::vector<std::string> Numbers;
    for (unsigned Index = 0; Index != Sizes->getNumOperands(); ++Index)
      Numbers.push_back(std::to_string(numberAt(*Sizes, Index)));
    Attributes.push_back((Kind + "(" + join(Numbers, ",") + ")").str());
  }
  if (const MDNode *Hint = F.getMetadata("vec_type_hint"))
    Attributes.push_back("vec_type_hint(" + hintedType(*Hint) + ")");
  Kernel.Attributes = join(Attributes, " ");
  return Kernel;
}

static TwinCandidate::Kind kindOf(const Argument &Parameter,
                                  const KernelArgument &Declared) {
  if (isLocalParameter(*Parameter.getParent(), Parameter.getArgNo()))
    return TwinCandidate::Other;
  // Of all types, only images and pipes have an access qualifier.
  if (Declared.Access != "none")
    return TwinCandidate::Image;
  if (Declared.AddressSpace != 0)
    return TwinCandidate::Buffer;
  return Parameter.getType()->isIntegerTy() && Declared.Type != "sampler_t"
             ? TwinCandidate::Integer
             : TwinCandidate::Other;
}

static bool hasLoop(const Function *F) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> Edges;
  if (!F->isDeclaration())
    FindFunctionBackedges(*F, Edges);
  return !Edges.empty();
}

std::vector<TwinCandidate> findTwinCandidates(const Module &M) {
  std::vector<TwinCandidate> Candidates;
  for (const Function &F : M) {
    if (!isKernel(F) || !involvesHalf(F))
      continue;
    TwinCandidate &New = Candidates.emplace_back();
    New.Name = F.getName();
    New.Groups = groupingOf(F);
    New.HasLoop = any_of(reachedFrom(F), hasLoop);
    if (const std::optional<Sizes> Required = requiredLocalSize(F))
      append_range(New.RequiredSize, *Required);
    const std::vector<KernelArgument> Arguments = argumentsOf(F);
    for (auto [Parameter, Declared] : zip(F.args(), Arguments))
      New.Parameters.push_back(kindOf(Parameter, Declared));
  }
  return Candidates;
}

/// Each operand is a version and then extensions, as strings.
constexpr StringLiteral DialectsName = "hb.spirv";

void noteDialect(Module &M, const SPIRVDialect &Dialect) {
  LLVMContext &Context = M.getContext();
  SmallVector<Metadata *> Words = {
      MDString::get(Context, itostr(Dialect.Version))};
  for (const std::string &Extension : Dialect.Extensions)
    Words.push_back(MDString::get(Context, Extension));
  M.getOrInsertNamedMetadata(DialectsName)
      ->addOperand(MDNode::get(Context, Words));
}

static SPIRVDialect dialectIn(const MDNode &Note) {
  SPIRVDialect Dialect;
  for (const MDOperand &Operand : Note.operands())
    if (const auto *Word = dyn_cast<MDString>(Operand);
        Word && !to_integer(Word->getString(), Dialect.Version))
      Dialect.Extensions.emplace_back(Word->getString());
  return Dialect;
}

ModuleReport describe(const Module &M) {
  ModuleReport Report;
  if (const NamedMDNode *Notes = M.getNamedMetadata(DialectsName))
    for (const MDNode *Note : Notes->operands())
      Report.Dialect.include(dialectIn(*Note));
  for (const Function &F : M) {
    if (F.hasFnAttribute(TwinAttribute))
      Report.TwinFor = F.getFnAttribute(TwinAttribute).getValueAsString();
    if (isKernel(F))
      Report.Kernels.push_back(describe(F));
    else if (F.isDeclaration() && !F.isIntrinsic() && !F.use_empty())
      Report.Undefined.push_back(F.getName().str());
  }
  return Report;
}

} // namespace hb
