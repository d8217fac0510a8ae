//===- Spelling.h - Suggestions for misspelt names ------------------------===//

#ifndef HB_SUPPORT_SPELLING_H
#define HB_SUPPORT_SPELLING_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace hb {

/// Says "unknown <Kind> '<Name>'" and suggests the nearest of \p Known. If none
/// is near and there are only a few, lists them all.
llvm::Error unknownName(llvm::StringRef Kind, llvm::StringRef Name,
                        llvm::ArrayRef<std::string> Known);

} // namespace hb

#endif // HB_SUPPORT_SPELLING_H
