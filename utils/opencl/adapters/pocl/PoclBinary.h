//===- PoclBinary.h - Getting bitcode out of PoCL -------------------------===//

#ifndef HB_OPENCL_ADAPTERS_POCL_POCLBINARY_H
#define HB_OPENCL_ADAPTERS_POCL_POCLBINARY_H

#include "opencl/adapters/Connection.h"

namespace hb {

/// The module in PoCL's binary of an object or a library.
llvm::Expected<std::string> bitcodeInPoclBinary(llvm::StringRef Binary);

struct PoclBuild : Attempt {
  /// Empty after an error.
  std::string Binary = {};
};

/// Runs \p Build and takes the program's binary. PoCL reads that from its
/// cache, which may be shared with machines that a BuildLock does not reach. So
/// a build is repeated if its binary lacks the module, or if it fails with no
/// diagnostic.
PoclBuild buildForBitcode(const Connection &To,
                          llvm::function_ref<Attempt()> Build);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_POCL_POCLBINARY_H
