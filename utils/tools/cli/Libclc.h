//===- Libclc.h - The files of libclc, and our library within them --------===//

#ifndef HB_CLI_LIBCLC_H
#define HB_CLI_LIBCLC_H

#include "support/Target.h"

namespace hb {

/// Whether libclc gives one of its libraries such a name, in any release.
bool isNamedLikeLibclc(llvm::StringRef Path);

/// The target whose library goes into the file with the contents \p Libclc.
/// The error says why there is none.
llvm::Expected<const Target *> targetForLibclc(llvm::StringRef Libclc);

/// Whether these are the contents of such a library, merged or not.
bool isLibclc(llvm::StringRef Bytes);

/// Whether these contents have our library in them already.
bool isMergedLibclc(llvm::StringRef Libclc);

/// \p Libclc, with our definitions in the place of its own. Compiler
/// describes \p ExpandsFMA.
llvm::Expected<std::string> mergeIntoLibclc(const std::string &Libclc,
                                            bool ExpandsFMA, const Target &For);

} // namespace hb

#endif // HB_CLI_LIBCLC_H
