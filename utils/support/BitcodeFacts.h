//===- BitcodeFacts.h - What a file of bitcode says of itself -------------===//
//
// No LLVM reads the IR of a later release. The container is the same in all of
// them, though, and so are the few records that are read here.
//
//===----------------------------------------------------------------------===//

#ifndef HB_SUPPORT_BITCODEFACTS_H
#define HB_SUPPORT_BITCODEFACTS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace hb {

struct BitcodeFacts {
  /// The release of the LLVM that wrote it; 0 if it does not say.
  unsigned LLVMVersion = 0;
  std::string Triple = {}, DataLayout = {};
  /// Of the first function that has them. The features are as in "+avx,-fma".
  std::string Processor = {}, Features = {};
  /// Its symbols, with nothing between them.
  std::string Names = {};

  llvm::StringRef architecture() const {
    return llvm::StringRef(Triple).split('-').first;
  }
  bool hasFeature(llvm::StringRef Name) const;

  static bool hasMagic(llvm::StringRef Bytes);
  static llvm::Expected<BitcodeFacts> read(llvm::StringRef Bytes);
};

} // namespace hb

#endif // HB_SUPPORT_BITCODEFACTS_H
