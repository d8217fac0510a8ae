//===- Translate.h - Compiling and linking, through the cache -------------===//
//
// These make no OpenCL call. A failure is an Outcome with a log.
//
//===----------------------------------------------------------------------===//

#ifndef HB_LAYER_TRANSLATE_H
#define HB_LAYER_TRANSLATE_H

#include "layer/Artifact.h"
#include "layer/Devices.h"
#include "layer/Workspace.h"

namespace hb::layer {

enum class Goal {
  /// The next two leave a program that uses no half to the driver.
  Executable,
  Object,
  /// An object to link with others that use half, whether or not it does.
  LinkPartner,
};

/// Compiles \p Input for a device that the layer serves.
Outcome translate(const Device &For, const Unit &Input, Goal Wanted);

/// Links the bitcode in \p Objects into an executable.
Outcome linkObjects(const Device &For, const std::vector<std::string> &Objects);

Outcome failure(const llvm::Twine &Reason);
Outcome invalidOption(const std::string &Option);

} // namespace hb::layer

#endif // HB_LAYER_TRANSLATE_H
