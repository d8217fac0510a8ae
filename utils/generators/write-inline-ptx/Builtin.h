//===- Builtin.h - An overload that is written as source ------------------===//

#ifndef HB_WRITE_INLINE_PTX_BUILTIN_H
#define HB_WRITE_INLINE_PTX_BUILTIN_H

#include "llvm/IR/Module.h"

namespace hb {

/// A type of OpenCL C, or a pointer to one.
struct ValueType {
  std::string Element;
  unsigned Lanes = 1;
  bool IsPointer = false;
  /// A pointer's address space with a blank, if it names one.
  std::string Space = {};

  /// Of the value, or of what is pointed to.
  std::string name() const;
  unsigned elementBits() const;

  /// A value is handed to the assembly lane by lane, except for a pair that
  /// fits one register.
  bool isPacked() const { return Lanes == 2 && elementBits() == 16; }
  unsigned registers() const { return isPacked() ? 1 : Lanes; }
  unsigned registerBits() const {
    return isPacked() ? 32 : std::max(16U, elementBits());
  }
  /// The letter that asks for such a register.
  char constraint() const;
};

struct Builtin {
  llvm::Function *Code;
  std::string Name;
  ValueType Result;
  /// Only the last can be a pointer, through which a second result is stored.
  std::vector<ValueType> Parameters;
  /// A block of PTX. Its operands are the registers of the result, of what is
  /// stored, and of the arguments. Empty if it calls a narrower overload.
  std::string Assembly = {};

  bool stores() const { return Parameters.back().IsPointer; }
  bool reinterprets() const { return Name.starts_with("as_"); }
  /// Whether it needs no assembly. Most can be left to the overload on one or
  /// two private lanes.
  bool forwards() const;
  bool existsInCuda() const;
  /// Whether it is beyond OpenCL.
  bool isExtension() const { return nameInCuda() != Name; }
  /// There a namespace takes the place of an extension's prefix.
  llvm::StringRef nameInCuda() const {
    llvm::StringRef Bare = Name;
    Bare.consume_front("hb_");
    return Bare;
  }
};

/// The builtins of \p Library that only compute, narrower ones first.
std::vector<Builtin> builtinsOf(llvm::Module &Library);

/// Fills in the assembly of those that do not forward. This uses up \p Library.
llvm::Error writeAssembly(llvm::Module &Library, llvm::StringRef CPU,
                          llvm::MutableArrayRef<Builtin> Builtins);

/// What OpenCL C and CUDA C++ write differently.
struct Spelling {
  /// The keyword for inline assembly. NVRTC has no __asm__.
  llvm::StringRef Asm;
  std::string (*Name)(const ValueType &Type);
  /// From a register to what it holds of \c Type, or back.
  std::string (*Recast)(const ValueType &Type, const std::string &Value,
                        const ValueType &To);
  /// What follows a vector to pick one lane.
  std::string (*Lane)(unsigned Lane);
  /// A value from its registers' parts, which are separated by commas.
  std::string (*Literal)(const ValueType &Type, const std::string &Parts);
};

std::string parameterName(size_t Index);

/// The statements of a builtin that has assembly.
std::string assemblyBody(const Builtin &B, const Spelling &Language);

/// The definition in OpenCL C.
std::string overloadFor(const Builtin &B);

/// The definition for cuda.h.
std::string cudaFunctionFor(const Builtin &B);

/// The overloads for cuda.h that refuse a number where a half belongs.
std::string cudaRefusalsFor(llvm::ArrayRef<Builtin> Builtins);

/// An object with the assembly of each builtin on two lanes, under its name.
void writeJson(llvm::raw_ostream &OS, llvm::ArrayRef<Builtin> Builtins);

} // namespace hb

#endif // HB_WRITE_INLINE_PTX_BUILTIN_H
