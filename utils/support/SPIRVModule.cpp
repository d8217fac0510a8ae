//===- SPIRVModule.cpp - What a SPIR-V module declares --------------------===//

#include "support/SPIRVModule.h"

#include "support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SwapByteOrder.h"

#include <cstring>
#include <set>

using namespace llvm;

namespace hb {
namespace {

enum Opcode : uint16_t {
  OpName = 5,
  OpExtension = 10,
  OpMemoryModel = 14,
  OpEntryPoint = 15,
  OpExecutionMode = 16,
  OpCapability = 17,
  OpTypeInt = 21,
  OpTypeFloat = 22,
  OpTypeVector = 23,
  OpConstant = 43,
  OpConstantNull = 46,
  OpSpecConstantTrue = 48,
  OpSpecConstantFalse = 49,
  OpSpecConstant = 50,
  OpFunction = 54,
  OpFunctionEnd = 56,
  OpDecorate = 71,
  OpFConvert = 115,
  OpFAdd = 129,
  OpFSub = 131,
  OpFMul = 133,
  OpFDiv = 136,
  OpSizeOf = 321,
  OpModuleProcessed = 330,
  OpExecutionModeId = 331,
  OpDecorateId = 332,
};

constexpr size_t HeaderWords = 5;
constexpr uint32_t SpecId = 1, Physical64 = 2, OpenCLMemory = 2,
                   LinkageAttributes = 41, ExportLinkage = 0;

} // namespace

void SPIRVDialect::include(const SPIRVDialect &Other) {
  Version = std::max(Version, Other.Version);
  for (const std::string &Extension : Other.Extensions)
    if (!is_contained(Extensions, Extension))
      Extensions.push_back(Extension);
}

static bool isBigEndian(StringRef Bytes) {
  return Bytes.take_front(4) == "\x07\x23\x02\x03";
}

bool SPIRVModule::hasMagic(StringRef Bytes) {
  return Bytes.take_front(4) == "\x03\x02\x23\x07" || isBigEndian(Bytes);
}

static Error malformed(const Twine &Reason) {
  return makeError("the module is not valid SPIR-V: " + Reason);
}

Expected<SPIRVModule> SPIRVModule::read(StringRef Bytes) {
  if (!hasMagic(Bytes))
    return malformed("it does not start with the magic number");
  if (Bytes.size() % 4 != 0 || Bytes.size() < HeaderWords * 4)
    return malformed("it is cut short");
  SPIRVModule M;
  M.Words.resize(Bytes.size() / 4);
  std::memcpy(M.Words.data(), Bytes.data(), Bytes.size());
  if (isBigEndian(Bytes))
    for (uint32_t &Word : M.Words)
      sys::swapByteOrder(Word);
  M.Dialect.Version = uint8_t(M.Words[1] >> 8);

  std::map<uint32_t, uint32_t> SizeOfType, IDOfConstant;
  std::set<uint32_t> HalfTypes, MissingKernels;
  bool HasMemoryModel = false, IsInFunction = false;
  for (size_t At = HeaderWords, Length = 0; At != M.Words.size();
       At += Length) {
    Length = M.Words[At] >> 16;
    if (Length == 0 || Length > M.Words.size() - At)
      return malformed("the instruction at word " + Twine(At) +
                       (Length == 0 ? " has no length" : " is cut short"));
    auto Operand = [&](size_t I) { return I < Length ? M.Words[At + I] : 0; };
    auto AddConstant = [&](size_t Size) {
      if (auto ID = IDOfConstant.find(Operand(2)); ID != IDOfConstant.end())
        M.Constants.emplace(ID->second, Constant{At, Size});
    };
    switch (M.Words[At] & 0xffff) {
    case OpName:
      continue;
    case OpExtension:
      M.Dialect.Extensions.emplace_back(
          Bytes.substr((At + 1) * 4, (Length - 1) * 4).split('\0').first);
      continue;
    case OpMemoryModel:
      HasMemoryModel = true;
      M.IsForOpenCL64 = Operand(1) == Physical64 && Operand(2) == OpenCLMemory;
      continue;
    case OpEntryPoint:
      MissingKernels.insert(Operand(2));
      continue;
    case OpDecorate:
      if (Operand(2) == SpecId)
        IDOfConstant[Operand(1)] = Operand(3);
      continue;
    case OpTypeFloat:
      if (Operand(2) == 16)
        HalfTypes.insert(Operand(1));
      [[fallthrough]];
    case OpTypeInt:
      SizeOfType[Operand(1)] = Operand(2) / 8;
      continue;
    case OpTypeVector:
      if (HalfTypes.contains(Operand(2)))
        HalfTypes.insert(Operand(1));
      continue;
    case OpSpecConstantTrue:
    case OpSpecConstantFalse:
      AddConstant(1);
      break;
    case OpSpecConstant:
      if (Length < 4 || SizeOfType[Operand(1)] > (Length - 3) * 4)
        return malformed("the constant at word " + Twine(At) + " is too short");
      AddConstant(SizeOfType[Operand(1)]);
      break;
    case OpFunction:
      MissingKernels.erase(Operand(2));
      IsInFunction = true;
      break;
    case OpFunctionEnd:
      IsInFunction = false;
      break;
    default:
      break;
    }
    // An instruction that makes a value names its type first.
    M.UsesHalf |= HalfTypes.contains(Operand(1));
  }
  if (!HasMemoryModel || IsInFunction || !MissingKernels.empty())
    return malformed("it is cut short");
  return M;
}

size_t SPIRVModule::sizeOfConstant(uint32_t ID) const {
  const auto Found = Constants.find(ID);
  return Found == Constants.end() ? 0 : Found->second.Size;
}

void SPIRVModule::specialize(uint32_t ID, StringRef Value) {
  for (const auto &[Same, C] : make_range(Constants.equal_range(ID))) {
    uint32_t &First = Words[C.Offset];
    if ((First & 0xffff) != OpSpecConstant) {
      First = (First & ~0xffffU) |
              (Value.front() ? OpSpecConstantTrue : OpSpecConstantFalse);
      continue;
    }
    Words[C.Offset + 3] = 0;
    std::memcpy(&Words[C.Offset + 3], Value.data(),
                std::min(C.Size, Value.size()));
  }
}

static std::vector<ArrayRef<uint32_t>> instructionsOf(ArrayRef<uint32_t> All) {
  std::vector<ArrayRef<uint32_t>> List;
  for (All = All.drop_front(HeaderWords); !All.empty();
       All = All.drop_front(List.back().size()))
    List.push_back(All.take_front(All[0] >> 16));
  return List;
}

/// The minor release that brought an instruction of a kernel.
static int releaseOf(ArrayRef<uint32_t> Instruction) {
  constexpr uint32_t Initializer = 33, SubgroupsPerWorkgroup = 36,
                     MaxByteOffset = 45, SubgroupDispatch = 58,
                     PipeStorage = 60, GroupNonUniformQuad = 68;
  auto IsIn = [&](size_t Index, uint32_t First, uint32_t Last) {
    return Index < Instruction.size() && Instruction[Index] >= First &&
           Instruction[Index] <= Last;
  };
  switch (Instruction.front() & 0xffff) {
  case OpCapability:
    return IsIn(1, PipeStorage + 1, GroupNonUniformQuad)
               ? 3
               : IsIn(1, SubgroupDispatch, PipeStorage);
  case OpExecutionMode:
    return IsIn(2, Initializer, SubgroupsPerWorkgroup);
  case OpDecorate:
    return IsIn(2, SpecId, SpecId) || IsIn(2, MaxByteOffset, MaxByteOffset);
  case OpSizeOf:
  case OpModuleProcessed:
    return 1;
  case OpExecutionModeId:
  case OpDecorateId:
    return 2;
  default:
    return 0;
  }
}

void SPIRVModule::lowerVersion() {
  // An extension may need any release.
  if (Dialect.Version > 3 || !Dialect.Extensions.empty())
    return;
  Dialect.Version = 0;
  for (const ArrayRef<uint32_t> Instruction : instructionsOf(Words))
    Dialect.Version = std::max(Dialect.Version, releaseOf(Instruction));
  Words[1] = 1 << 16 | Dialect.Version << 8;
}

void SPIRVModule::raiseVersion(int Minor) {
  Dialect.Version = std::max(Dialect.Version, Minor);
  Words[1] = 1 << 16 | Dialect.Version << 8;
}

static StringRef literalIn(ArrayRef<uint32_t> Operands) {
  return StringRef(reinterpret_cast<const char *>(Operands.data()),
                   Operands.size() * 4)
      .split('\0')
      .first;
}

/// Empty unless \p Instruction exports a symbol.
static StringRef exportedBy(ArrayRef<uint32_t> Instruction) {
  return Instruction.size() > 4 && (Instruction[0] & 0xffff) == OpDecorate &&
                 Instruction[2] == LinkageAttributes &&
                 Instruction.back() == ExportLinkage
             ? literalIn(Instruction.drop_front(3))
             : "";
}

StringSet<> SPIRVModule::exports() const {
  StringSet<> Symbols;
  for (const ArrayRef<uint32_t> Instruction : instructionsOf(Words))
    if (const StringRef Symbol = exportedBy(Instruction); !Symbol.empty())
      Symbols.insert(Symbol);
  return Symbols;
}

std::string SPIRVModule::withoutNames(const StringSet<> &Names) const {
  std::string Out = bytes().str();
  for (const ArrayRef<uint32_t> Old : instructionsOf(Words)) {
    const bool IsName = Old.size() > 2 && (Old[0] & 0xffff) == OpName;
    const StringRef Name =
        IsName ? literalIn(Old.drop_front(2)) : exportedBy(Old);
    // Mesa crashes on a function that has no name at all.
    if (!Name.empty() && Names.contains(Name))
      Out[Name.begin() - bytes().begin()] = '.';
  }
  return Out;
}

std::string SPIRVModule::withStrictArithmetic() const {
  constexpr uint32_t FPFastMathMode = 40, None = 0;
  constexpr uint32_t Arithmetic[] = {OpFConvert, OpFAdd, OpFSub, OpFMul,
                                     OpFDiv};
  std::vector<uint32_t> Marks;
  // The decorations stand together, and a library has one for each export.
  const uint32_t *Decorations = Words.data() + Words.size();
  for (const ArrayRef<uint32_t> Instruction : instructionsOf(Words))
    if ((Instruction[0] & 0xffff) == OpDecorate)
      Decorations = Instruction.data();
    else if (Instruction.size() > 2 &&
             is_contained(Arithmetic, Instruction[0] & 0xffff))
      Marks.insert(Marks.end(), {4 << 16 | OpDecorate, Instruction[2],
                                 FPFastMathMode, None});
  std::vector<uint32_t> Out = Words;
  Out.insert(Out.begin() + (Decorations - Words.data()), Marks.begin(),
             Marks.end());
  return {reinterpret_cast<const char *>(Out.data()), Out.size() * 4};
}

std::string SPIRVModule::withPlainNulls() const {
  std::vector<uint32_t> Out(Words.begin(), Words.begin() + HeaderWords);
  std::set<uint32_t> IntTypes;
  for (const ArrayRef<uint32_t> Old : instructionsOf(Words)) {
    const uint16_t Kind = Old.size() < 3 ? 0 : Old[0];
    if (Kind == OpTypeInt && Old[2] == 32)
      IntTypes.insert(Old[1]);
    if (Kind != OpConstantNull)
      append_range(Out, Old);
    else if (IntTypes.contains(Old[1]))
      Out.insert(Out.end(), {4 << 16 | OpConstant, Old[1], Old[2], 0});
    else
      Out.insert(Out.end(), {3 << 16 | OpConstantNull, Old[1], Old[2]});
  }
  return {reinterpret_cast<const char *>(Out.data()), Out.size() * 4};
}

} // namespace hb
