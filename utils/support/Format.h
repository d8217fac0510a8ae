//===- Format.h - Half vectors in a format of printf ----------------------===//

#ifndef HB_SUPPORT_FORMAT_H
#define HB_SUPPORT_FORMAT_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace hb {

struct SplitFormat {
  std::string Text;
  /// For each argument, its lanes if it is a half vector, and otherwise 0.
  std::vector<unsigned> Lanes;
};

/// Rewrites each conversion such as %5.1v2hf as one for each lane: %5.1f,%5.1f.
SplitFormat splitHalfVectors(llvm::StringRef Format);

} // namespace hb

#endif // HB_SUPPORT_FORMAT_H
