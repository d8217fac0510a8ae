//===- Error.h - Errors that are only a message ---------------------------===//

#ifndef HB_SUPPORT_ERROR_H
#define HB_SUPPORT_ERROR_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace hb {

inline llvm::Error makeError(const llvm::Twine &Message) {
  return llvm::make_error<llvm::StringError>(Message,
                                             llvm::inconvertibleErrorCode());
}

} // namespace hb

#endif // HB_SUPPORT_ERROR_H
