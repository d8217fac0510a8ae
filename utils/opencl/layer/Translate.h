//===- Translate.h - Compiling and linking, through the cache -------------===//
//
// A failure is a BuildOutcome with a log.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_LAYER_TRANSLATE_H
#define HB_OPENCL_LAYER_TRANSLATE_H

#include "opencl/adapters/pocl/TwinProgram.h"
#include "opencl/layer/Devices.h"

namespace hb::layer {

/// Compiles \p Input for a device that the layer serves, or leaves it to the
/// driver if it needs no half.
BuildOutcome translate(cl_context Context, cl_device_id Handle,
                       const Unit &Input, Goal Wanted);

/// Compiles what the driver's front end cannot: SPIR-V, or an object to link
/// with others of clang's.
BuildOutcome translateWithClang(cl_context Context, cl_device_id Handle,
                                const Unit &Input, Goal Wanted);

/// Links the objects of \p Inputs, by the adapter that made them.
BuildOutcome linkObjects(cl_context Context, cl_device_id Handle,
                         const Artifact &Inputs, const BuildOptions &Options);

/// An application may keep binaries from a run with excess precision for one
/// without, or the reverse. This finishes such a \p Stored executable again.
BuildOutcome withChosenPrecision(cl_context Context, cl_device_id Handle,
                                 Artifact Stored);

/// Null unless a kernel of \p Executable may get twins.
std::shared_ptr<TwinProgram> twinsOf(cl_context Context, cl_device_id Handle,
                                     const Artifact &Executable,
                                     const std::string &Options);

} // namespace hb::layer

#endif // HB_OPENCL_LAYER_TRANSLATE_H
