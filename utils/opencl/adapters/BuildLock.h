//===- BuildLock.h - One build of a program at a time ---------------------===//
//
// PoCL 3.1 deletes a module in its cache before it writes it anew. Another
// process that builds the same program then fails, or crashes in the driver.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_ADAPTERS_BUILDLOCK_H
#define HB_OPENCL_ADAPTERS_BUILDLOCK_H

#include "llvm/ADT/StringRef.h"

#include <chrono>

namespace hb {

/// Excludes the user's other threads and processes that name the same program.
/// It leaves no file, and ends with its process.
class BuildLock {
public:
  /// Goes on without the lock after \p Patience, as its holder may be stopped.
  explicit BuildLock(llvm::StringRef Program,
                     std::chrono::seconds Patience = std::chrono::seconds(20));
  BuildLock(const BuildLock &) = delete;
  BuildLock &operator=(const BuildLock &) = delete;
  ~BuildLock();

  bool isHeld() const { return IsHeld; }

private:
  int Socket;
  bool IsHeld = false;
};

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_BUILDLOCK_H
