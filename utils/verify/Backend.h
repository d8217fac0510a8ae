//===- Backend.h - Places where probes can run ----------------------------===//

#ifndef HB_VERIFY_BACKEND_H
#define HB_VERIFY_BACKEND_H

#include "support/Target.h"
#include "verify/Batch.h"

#include <memory>

namespace hb {

/// Results start out as this byte, so that a probe that writes nothing fails.
constexpr unsigned char Unwritten = 0xa5;

/// With this flag, an OpenCL device runs each probe as a kernel of its own, so
/// that it is vectorized as a user's would be. That takes much longer to
/// compile.
constexpr const char *OwnKernels = "-DOWN_KERNELS";

/// Some probes, to be run on the same arguments.
struct Launch {
  struct Call {
    unsigned Probe;
    size_t WorkItems;
    Batch *Results;
  };

  const Batch &Arguments;
  std::vector<Call> Calls;
  size_t ScratchBytes;
};

class Program {
public:
  virtual ~Program() = default;

  /// May be called from several threads at once.
  virtual llvm::Error run(const Launch &Work) const = 0;
};

class Backend {
public:
  virtual ~Backend() = default;

  /// Compiles the text of a ProbeSource. May be called from several threads.
  virtual llvm::Expected<std::unique_ptr<Program>>
  build(const std::string &Probes, const Arguments &Flags) const = 0;

  /// The target whose library runs, or "native".
  std::string Name;
  /// What it runs on.
  std::string Hardware;
  bool HasDouble = true;
  /// A driver's front end keeps its own half_* functions on float, and has as_*
  /// only as macros.
  bool HasWholeLibrary = true;
  /// A program with this many probes gets no further case.
  unsigned ProbesPerProgram = 200;
};

using ExpectedBackend = llvm::Expected<std::shared_ptr<Backend>>;

/// Runs a CPU target's code in this process or under qemu-user, or AMDGCN's IR
/// retargeted to this processor. The error says why that is impossible.
ExpectedBackend cpuBackend(const Target &For);

struct DeviceChoice {
  /// For findOpenCLDevice. Empty: the first device that suits the rest.
  std::string Device = {};
  /// Empty: the target that suits the device.
  std::string Target = {};
  /// Use SPIR-V even where the device takes bitcode.
  bool ForceSPIRV = false;
  /// Use the driver's own compiler and builtins.
  bool Native = false;
  /// See AdapterOptions.
  bool AsForLlvmpipe = false;
};

ExpectedBackend openCLBackend(const DeviceChoice &Choice);

/// Whichever of the two runs Choice.Target; the second if a device is named.
ExpectedBackend findBackend(const DeviceChoice &Choice);

} // namespace hb

#endif // HB_VERIFY_BACKEND_H
