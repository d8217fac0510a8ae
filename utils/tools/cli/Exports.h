//===- Exports.h - The functions that a library defines -------------------===//

#ifndef HB_CLI_EXPORTS_H
#define HB_CLI_EXPORTS_H

#include "support/Target.h"

#include <string>
#include <vector>

namespace hb {

struct Export {
  std::string Symbol;
  /// Such as "sin(half4)".
  std::string Signature;

  llvm::StringRef name() const {
    return llvm::StringRef(Signature).split('(').first;
  }
};

/// Reads our library for \p For. Overloads come in order of width.
llvm::Expected<std::vector<Export>> readExports(const Target &For);

/// The overloads called \p Name. Fails with a suggestion if there are none.
llvm::Expected<std::vector<Export>>
overloadsOf(llvm::StringRef Name, const std::vector<Export> &Exports);

} // namespace hb

#endif // HB_CLI_EXPORTS_H
