//===- Runner.h - How a target's code is run ------------------------------===//

#ifndef HB_VERIFY_RUNNER_H
#define HB_VERIFY_RUNNER_H

#include "support/Target.h"

namespace hb {

/// From a target.cmake, whose keywords cmake/HalfBuiltinsTarget.cmake
/// describes.
struct Runner {
  enum { Processor, Retargeted, Driver } RunsOn;
  Arguments Emulator;
  std::vector<std::string> SystemCall;
  std::vector<std::string> Hosts;

  static const Runner &of(const Target &For);
};

} // namespace hb

#endif // HB_VERIFY_RUNNER_H
