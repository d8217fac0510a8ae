//===- DeviceLink.h - Running the device link -----------------------------===//
//
// Nothing outside utils/passes reads or edits IR. That keeps the layer small,
// and keeps an abort inside LLVM out of the process that loaded it.
//
//===----------------------------------------------------------------------===//

#ifndef HB_COMPILER_DEVICELINK_H
#define HB_COMPILER_DEVICELINK_H

#include "support/ModuleReport.h"
#include "support/Process.h"

namespace hb {

struct Compiled {
  std::string Bytes;
  /// Warnings. Errors are in the llvm::Error.
  std::string Log = {};
  ModuleReport Report = {};
};

/// A file that an option of half-builtins-finish names, to read or to write.
struct Attachment {
  llvm::StringRef Option;
  std::string &Contents;
};

/// Links \p Modules and finishes them as half-builtins-finish's \p Options say.
llvm::Expected<Compiled> runDeviceLink(std::vector<std::string> Modules,
                                       const Arguments &Options,
                                       std::chrono::seconds TimeLimit,
                                       llvm::ArrayRef<Attachment> Files = {});

} // namespace hb

#endif // HB_COMPILER_DEVICELINK_H
