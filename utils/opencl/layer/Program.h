//===- Program.h - The layer's record of a program ------------------------===//
//
// The application only ever holds the driver's own handles, so every call that
// the layer leaves alone just works. A program that uses half is two programs
// to the driver: the *proxy*, which the application holds and which the driver
// never builds, and the *backing program*, made from our binaries, which the
// kernels come from.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_LAYER_PROGRAM_H
#define HB_OPENCL_LAYER_PROGRAM_H

#include "opencl/layer/HandleTable.h"
#include "opencl/layer/Translate.h"

#include <optional>

namespace hb::layer {

/// A program's state on one device.
struct Slot {
  cl_device_id Handle;
  bool InProgress = false;
  /// Unless Last.UsesHalf, the proxy has the state and the next two are unused.
  BuildOutcome Last = {.UsesHalf = false};
  cl_build_status Status = CL_BUILD_NONE;
  /// PoCL tells no options from empty ones.
  std::optional<std::string> Options = {};
  /// What an object or a library was compiled from, in case it is linked with
  /// one of clang's.
  std::vector<Unit> Units = {};
  /// The driver's own object or library that the program was made from, which
  /// PoCL does not hand back.
  std::string DriverObject = {};
  /// Made with the backing program, if the executable has kernels that may get
  /// twins.
  std::shared_ptr<TwinProgram> Twins = {};

  bool isOurs() const { return Last.UsesHalf; }
  bool hasExecutable() const {
    return Status == CL_BUILD_SUCCESS &&
           Last.Result.Type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
  }
  void record(BuildOutcome Result, std::optional<std::string> UsedOptions);
};

/// A binary is the layer's; the driver's own are of interest only to a link.
enum class Origin { Source, IL, Binary, DriverBinary, Link };

struct IntermediateLanguage {
  std::string Given;
  /// With the constants that the application has set so far.
  SPIRVModule Specialized;
  /// Whether the driver has it too.
  bool IsInProxy;
};

struct Program {
  Program(cl_program Proxy, Origin From, llvm::ArrayRef<cl_device_id> Devices);
  Program(const Program &) = delete;
  Program &operator=(const Program &) = delete;
  ~Program();

  const cl_program Proxy;
  const cl_context Context;
  const Origin From;

  /// Guards the members below, and every call of the methods.
  std::mutex Mutex;
  /// Present from the start, if at all.
  std::optional<IntermediateLanguage> IL;
  /// Never resized.
  std::vector<Slot> Slots;
  cl_program Backing = nullptr;
  unsigned AttachedKernels = 0;
  /// The devices of the last build that the driver did on the proxy.
  std::vector<cl_device_id> LastForwarded;

  bool isOurs() const;

  /// The slot of \p Handle or of a device that it is part of; null if none.
  Slot *slotFor(cl_device_id Handle);

  /// The driver's binary for a slot that is not ours; empty if there is none.
  std::string proxyBinary(const Slot &S) const;

  /// Makes the backing program afresh from the slots' executables. If the
  /// driver refuses them, those slots fail with its log.
  void reloadBacking();
};

inline auto &programs() { return HandleTable<cl_program, Program>::instance(); }

inline std::optional<std::string> optionsFrom(const char *Text) {
  return Text ? std::optional<std::string>(Text) : std::nullopt;
}

/// Makes a proxy for a program that has no source.
cl_program createEmptyProxy(cl_context Context, cl_int *ErrorOut);

} // namespace hb::layer

#endif // HB_OPENCL_LAYER_PROGRAM_H
