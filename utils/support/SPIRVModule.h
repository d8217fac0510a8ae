//===- SPIRVModule.h - What a SPIR-V module declares ----------------------===//
//
// Only declarations are read here, in the caller's process. llvm-spirv reads
// the code, in a process of its own.
//
//===----------------------------------------------------------------------===//

#ifndef HB_SUPPORT_SPIRVMODULE_H
#define HB_SUPPORT_SPIRVMODULE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

#include <map>
#include <string>
#include <vector>

namespace hb {

/// What a module asks of whoever reads it.
struct SPIRVDialect {
  /// The minor release of SPIR-V 1.
  int Version = 3;
  std::vector<std::string> Extensions = {};

  void include(const SPIRVDialect &Other);
};

class SPIRVModule {
public:
  static bool hasMagic(llvm::StringRef Bytes);

  /// Fails unless \p Bytes are a header and a series of whole instructions.
  static llvm::Expected<SPIRVModule> read(llvm::StringRef Bytes);

  llvm::StringRef bytes() const {
    return {reinterpret_cast<const char *>(Words.data()), Words.size() * 4};
  }
  const SPIRVDialect &dialect() const { return Dialect; }

  /// Whether any value is a half. A pointer for vload_half does not count.
  bool usesHalf() const { return UsesHalf; }

  /// Whether it is for OpenCL with 64-bit addresses, and not a shader.
  bool isForOpenCL64() const { return IsForOpenCL64; }

  /// The size in bytes of a specialization constant; 0 if there is none.
  size_t sizeOfConstant(uint32_t ID) const;

  /// Makes \p Value, which has that size, the constant's default.
  void specialize(uint32_t ID, llvm::StringRef Value);

  /// The bytes, less two faults of LLVM 22's back end: it indexes structs with
  /// OpConstantNull, and gives a null event operands that it cannot have.
  std::string withPlainNulls() const;

  /// Makes a module of SPIR-V 1.3 or earlier ask for no more than it needs.
  /// Later releases have other rules for the same instructions.
  void lowerVersion();

  /// Makes a module without kernels ask for the release \p Minor or a later
  /// one.
  void raiseVersion(int Minor);

  /// The bytes, with each operation on floats marked as allowing no fast math.
  /// A kernel has ContractionOff to say that, but a library has no such mode.
  std::string withStrictArithmetic() const;

  /// The symbols that it defines for other modules.
  llvm::StringSet<> exports() const;

  /// The bytes of a module in which none of \p Names is taken, for linking or
  /// for debugging. What had one stays for its callers, under another.
  std::string withoutNames(const llvm::StringSet<> &Names) const;

private:
  struct Constant {
    /// Of its instruction in Words.
    size_t Offset;
    size_t Size;
  };

  std::vector<uint32_t> Words;
  SPIRVDialect Dialect;
  std::multimap<uint32_t, Constant> Constants;
  bool UsesHalf = false;
  bool IsForOpenCL64 = false;
};

} // namespace hb

#endif // HB_SUPPORT_SPIRVMODULE_H
