//===- Connection.h - Programs that we build on a driver ------------------===//

#ifndef HB_OPENCL_ADAPTERS_CONNECTION_H
#define HB_OPENCL_ADAPTERS_CONNECTION_H

#include "opencl/adapters/Artifact.h"
#include "opencl/adapters/DeviceQuery.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <CL/cl_icd.h>

#include <chrono>

namespace hb {

/// A program, and how the call that made or built it went.
struct Attempt {
  /// May be null after an error.
  OwnedProgram Program;
  cl_int Error = CL_SUCCESS;
  std::string Log = {};

  /// For an attempt that failed.
  BuildOutcome failure() const;
};

using DeviceLink = llvm::function_ref<llvm::Expected<Artifact>()>;

/// One device of a context, as the layer or a tool reaches it.
struct Connection {
  const cl_icd_dispatch &Calls;
  cl_context Context;
  cl_device_id Device;
  /// For each program of ours that runs. Zero: no limit.
  std::chrono::seconds TimeLimit = {};
  /// Further options for the device link.
  std::vector<std::string> DeviceLinkOptions = {};
  /// Whether the vectorizer's remarks are to name lines.
  bool KeepsLines = false;
  /// If set, it stands in for linkOnce(), and may answer from a cache.
  llvm::function_ref<llvm::Expected<Artifact>(llvm::StringRef, DeviceLink)>
      Memo = {};

  /// Runs \p Link, which makes an executable of what a front end has
  /// \p Produced, and depends on nothing else but the program's options.
  llvm::Expected<Artifact> linkOnce(llvm::StringRef Produced,
                                    DeviceLink Link) const {
    return Memo ? Memo(Produced, Link) : Link();
  }

  /// Has the driver compile or build \p Input as it is.
  Attempt compile(const Unit &Input, Goal Wanted) const;

  /// Has the driver build an executable from SPIR-V or a binary of its own.
  Attempt load(llvm::StringRef Binary, const std::string &Options,
               bool IsSPIRV = false) const;

  /// Has the driver link objects that are its own binaries.
  Attempt link(llvm::ArrayRef<std::string> Objects,
               const std::string &Options) const;

  /// The driver's binary of \p Program; empty if there is none. PoCL lists only
  /// the devices of the last build, which are \p LastBuiltFor.
  std::string binaryOf(cl_program Program,
                       llvm::ArrayRef<cl_device_id> LastBuiltFor = {}) const;

private:
  OwnedProgram own(cl_program Program) const;
  OwnedProgram fromBinary(llvm::StringRef Binary, cl_int &Error) const;
  Attempt withLog(OwnedProgram Program, cl_int Error) const;
};

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_CONNECTION_H
