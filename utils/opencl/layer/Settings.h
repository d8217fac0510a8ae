//===- Settings.h - What the environment asks of the layer ----------------===//

#ifndef HB_OPENCL_LAYER_SETTINGS_H
#define HB_OPENCL_LAYER_SETTINGS_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

#include <chrono>
#include <string>
#include <vector>

namespace hb::layer {

/// HALF_BUILTINS_KEEP_NATIVE, unless HALF_BUILTINS_FORCE overrules it: leave
/// alone the devices that have cl_khr_fp16 of their own.
bool keepsNativeHalf();

/// HALF_BUILTINS_TARGET: the library to use; empty to choose by the device.
std::string chosenTarget();

/// HALF_BUILTINS_EXCESS_PRECISION: as options of the device link.
std::vector<std::string> deviceLinkOptions();

/// Unless HALF_BUILTINS_NO_VECTORIZE is set.
bool vectorizes();

/// HALF_BUILTINS_VERBOSE
bool isVerbose();

/// HALF_BUILTINS_TIMEOUT: for each run of a compiler.
llvm::Expected<std::chrono::seconds> timeLimit();

/// cacheFolder(), but empty if HALF_BUILTINS_NO_CACHE is set.
std::string cacheDirectory();

/// Writes a line to standard error if the layer is verbose.
void report(const llvm::Twine &Message);

/// The same in any case, for an error or a warning that no log can hold.
void complain(const llvm::Twine &Message);
void warn(const llvm::Twine &Message);

} // namespace hb::layer

#endif // HB_OPENCL_LAYER_SETTINGS_H
