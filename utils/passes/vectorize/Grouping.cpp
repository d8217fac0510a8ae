//===- Grouping.cpp - What a kernel has to do with its work-group ---------===//

#include "passes/vectorize/Grouping.h"

#include "passes/vectorize/Queries.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace hb {

Grouping groupingOfBuiltin(const Function &F) {
  const StringRef Name = driverName(F);
  if (Name == "get_group_id" || Name == "get_num_groups" ||
      (Name.take_front(4) == "get_" && Name.contains("_local_")))
    return Grouping::Observed;
  return Name == "barrier" || Name.contains("_group") ? Grouping::Shared
                                                      : Grouping::Ignored;
}

const GlobalVariable *variableIn(const Value *V) {
  if (const auto *Variable = dyn_cast<GlobalVariable>(V))
    return Variable->isConstant() ? nullptr : Variable;
  if (isa<ConstantExpr, ConstantAggregate>(V))
    for (const Value *Operand : cast<Constant>(V)->operand_values())
      if (const GlobalVariable *Variable = variableIn(Operand))
        return Variable;
  return nullptr;
}

static bool isLocalVariable(const Value *V) {
  // A CPU has one address space, but all other variables have a first value.
  const auto *Variable = dyn_cast_or_null<GlobalVariable>(V);
  return Variable && !Variable->isConstant() && Variable->hasLocalLinkage() &&
         isa<UndefValue>(Variable->getInitializer());
}

SmallVector<GlobalVariable *> localVariablesOf(const Function &Kernel) {
  SmallSetVector<GlobalVariable *, 4> Used;
  for (const Function *F : reachedFrom(Kernel))
    for (const Instruction &I : instructions(*F))
      for (const Value *Operand : I.operand_values())
        if (const GlobalVariable *Variable = variableIn(Operand);
            isLocalVariable(Variable))
          Used.insert(const_cast<GlobalVariable *>(Variable));
  return {Used.begin(), Used.end()};
}

bool isLocalParameter(const Function &Kernel, unsigned Index) {
  constexpr unsigned Local = 3;
  return numberAt(*Kernel.getMetadata("kernel_arg_addr_space"), Index) == Local;
}

Grouping groupingOf(const Function &Kernel) {
  for (unsigned Index = 0; Index != Kernel.arg_size(); ++Index)
    if (isLocalParameter(Kernel, Index))
      return Grouping::Shared;
  if (!localVariablesOf(Kernel).empty())
    return Grouping::Shared;
  Grouping Most = Grouping::Ignored;
  for (const Function *F : reachedFrom(Kernel))
    if (F->isDeclaration())
      Most = std::max(Most, groupingOfBuiltin(*F));
  return Most;
}

bool involvesHalf(const Function &Kernel) {
  if (const MDNode *Types = Kernel.getMetadata("kernel_arg_base_type"))
    for (const MDOperand &Name : Types->operands())
      if (cast<MDString>(Name)->getString().take_front(4) == "half")
        return true;
  return any_of(reachedFrom(Kernel),
                [](const Function *F) { return usesHalf(*F); });
}

std::optional<Sizes> requiredLocalSize(const Function &Kernel) {
  const MDNode *Size = Kernel.getMetadata("reqd_work_group_size");
  if (!Size)
    return std::nullopt;
  return Sizes{numberAt(*Size, 0), numberAt(*Size, 1), numberAt(*Size, 2)};
}

} // namespace hb
