//===- Build.cpp - clBuildProgram and clCompileProgram --------------------===//
//
// The specification lets a build with a callback finish before it returns, and
// ours always do.
//
//===----------------------------------------------------------------------===//

#include "opencl/layer/EntryPoints.h"
#include "opencl/layer/Program.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb::layer {
namespace {

/// Hands a build to the driver, for some devices and with a callback.
using Forwarder =
    function_ref<cl_int(cl_uint, const cl_device_id *, BuildCallback, void *)>;

/// The slots that one call builds. They are in progress while it lives.
class Claim {
public:
  explicit Claim(Program &P) : P(P) {}
  Claim(const Claim &) = delete;
  Claim &operator=(const Claim &) = delete;
  ~Claim() {
    std::scoped_lock Lock(P.Mutex);
    for (Slot *S : Slots)
      S->InProgress = false;
  }

  /// No devices stand for all of the program's.
  cl_int take(ArrayRef<cl_device_id> Devices);

  std::vector<Slot *> Slots;

private:
  Program &P;
};

struct Request {
  Goal Wanted;
  Unit Input;
  const char *Options;
  ArrayRef<cl_device_id> Devices;
  BuildCallback Notify;
  void *UserData;
};

} // namespace

cl_int Claim::take(ArrayRef<cl_device_id> Devices) {
  std::scoped_lock Lock(P.Mutex);
  if (any_of(Devices, [&](cl_device_id D) { return !P.slotFor(D); }))
    return CL_INVALID_DEVICE;
  for (Slot &S : P.Slots) {
    if (!Devices.empty() &&
        none_of(Devices, [&](cl_device_id D) { return P.slotFor(D) == &S; }))
      continue;
    if (S.InProgress)
      return CL_INVALID_OPERATION;
    S.InProgress = true;
    Slots.push_back(&S);
  }
  return CL_SUCCESS;
}

static BuildOutcome buildFromBinary(const Program &P, const Slot &S,
                                    Artifact Loaded,
                                    const BuildOptions &Options) {
  // The driver judges the options of what it compiled, when it loads that.
  if (!Loaded.IsNative && !Options.Invalid.empty())
    return invalidOption(Options.Invalid);
  if (Loaded.Type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE)
    return withChosenPrecision(P.Context, S.Handle, std::move(Loaded));
  return linkObjects(P.Context, S.Handle, Loaded, "");
}

static BuildOutcome produce(Program &P, const Slot &S, const Request &R) {
  const Device &For = deviceFor(S.Handle);
  if (P.From == Origin::Binary) {
    std::unique_lock Lock(P.Mutex);
    Artifact Loaded = S.Last.Result;
    Lock.unlock();
    return buildFromBinary(P, S, std::move(Loaded), R.Input.Options);
  }
  if (P.IL)
    return For.takes(P.IL->Specialized)
               ? translateWithClang(P.Context, S.Handle, R.Input, R.Wanted)
               : BuildOutcome{.UsesHalf = false};
  if (For.Way && P.From == Origin::Source)
    return translate(P.Context, S.Handle, R.Input, R.Wanted);
  return {.UsesHalf = false,
          .Log = For.Obstacle.empty()
                     ? ""
                     : "half-builtins: note: " + For.Obstacle + "\n"};
}

static void commit(const Program &P, Slot &S, BuildOutcome Result,
                   const Request &R) {
  S.Units.clear();
  if (R.Wanted == Goal::Object && P.From != Origin::DriverBinary)
    S.Units.push_back(R.Input);
  Artifact Before = std::move(S.Last.Result);
  S.record(std::move(Result), optionsFrom(R.Options));
  // A program without source keeps its binary for another try.
  if (P.From == Origin::Binary && S.Last.failed())
    S.Last.Result = std::move(Before);
}

static cl_int errorOf(const Slot &S, Goal Wanted) {
  bool Builds = Wanted == Goal::Executable;
  if (!S.isOurs() || S.Status == CL_BUILD_SUCCESS)
    return CL_SUCCESS;
  if (S.Last.HasInvalidOptions)
    return Builds ? CL_INVALID_BUILD_OPTIONS : CL_INVALID_COMPILER_OPTIONS;
  return Builds ? CL_BUILD_PROGRAM_FAILURE : CL_COMPILE_PROGRAM_FAILURE;
}

/// Returns null if the whole call is the driver's business.
static std::optional<cl_int> buildClaimed(Program &P, ArrayRef<Slot *> Slots,
                                          const Request &R, Forwarder Forward) {
  std::vector<BuildOutcome> Outcomes;
  std::vector<cl_device_id> ForDriver;
  for (const Slot *S : Slots) {
    Outcomes.push_back(produce(P, *S, R));
    if (!Outcomes.back().UsesHalf)
      ForDriver.push_back(S->Handle);
  }

  std::scoped_lock Lock(P.Mutex);
  if (P.AttachedKernels != 0 &&
      (P.isOurs() || ForDriver.size() != Slots.size()))
    return CL_INVALID_OPERATION;
  for (auto [S, Result] : zip(Slots, Outcomes))
    commit(P, *S, std::move(Result), R);
  if (!ForDriver.empty())
    P.LastForwarded = ForDriver;
  if (!P.isOurs()) {
    P.reloadBacking();
    return std::nullopt;
  }

  cl_int Error = ForDriver.empty() ? CL_SUCCESS
                                   : Forward(ForDriver.size(), ForDriver.data(),
                                             nullptr, nullptr);
  P.reloadBacking();
  for (const Slot *S : Slots)
    if (Error == CL_SUCCESS)
      Error = errorOf(*S, R.Wanted);
  return Error;
}

static cl_int build(Program &P, Request R, Forwarder Forward) {
  if (P.From == Origin::Link ||
      (P.From == Origin::Binary && R.Wanted == Goal::Object))
    return CL_INVALID_OPERATION;
  if (P.IL) {
    std::scoped_lock Lock(P.Mutex);
    R.Input.Text = P.IL->Specialized.bytes();
  } else {
    R.Input.Text =
        queryString(Driver.clGetProgramInfo, P.Proxy, CL_PROGRAM_SOURCE);
  }

  std::optional<cl_int> Error;
  {
    Claim Claimed(P);
    if (cl_int Refusal = Claimed.take(R.Devices))
      return Refusal;
    Error = buildClaimed(P, Claimed.Slots, R, Forward);
  }
  if (!Error)
    return Forward(R.Devices.size(), R.Devices.data(), R.Notify, R.UserData);
  if (R.Notify && *Error != CL_INVALID_OPERATION)
    R.Notify(P.Proxy, R.UserData);
  return *Error;
}

cl_int buildProgram(cl_program Handle, cl_uint NumDevices,
                    const cl_device_id *Devices, const char *Options,
                    BuildCallback Notify, void *UserData) {
  auto Forward = [&](cl_uint Count, const cl_device_id *List,
                     BuildCallback Callback, void *Data) {
    return Driver.clBuildProgram(Handle, Count, List, Options, Callback, Data);
  };
  std::shared_ptr<Program> P = programs().find(Handle);
  if (!P)
    return Forward(NumDevices, Devices, Notify, UserData);
  if (!areValid(NumDevices, Devices, Notify, UserData))
    return CL_INVALID_VALUE;
  return build(*P,
               {Goal::Executable,
                {"", Options},
                Options,
                {Devices, NumDevices},
                Notify,
                UserData},
               Forward);
}

cl_int compileProgram(cl_program Handle, cl_uint NumDevices,
                      const cl_device_id *Devices, const char *Options,
                      cl_uint NumHeaders, const cl_program *Headers,
                      const char **HeaderNames, BuildCallback Notify,
                      void *UserData) {
  auto Forward = [&](cl_uint Count, const cl_device_id *List,
                     BuildCallback Callback, void *Data) {
    return Driver.clCompileProgram(Handle, Count, List, Options, NumHeaders,
                                   Headers, HeaderNames, Callback, Data);
  };
  std::shared_ptr<Program> P = programs().find(Handle);
  if (!P)
    return Forward(NumDevices, Devices, Notify, UserData);
  if (!areValid(NumDevices, Devices, Notify, UserData) ||
      (NumHeaders == 0) != (Headers == nullptr) ||
      (NumHeaders == 0) != (HeaderNames == nullptr))
    return CL_INVALID_VALUE;

  Unit Input{"", Options};
  for (cl_uint I = 0; I != NumHeaders; ++I) {
    if (!Headers[I])
      return CL_INVALID_PROGRAM;
    if (!HeaderNames[I])
      return CL_INVALID_VALUE;
    Input.Headers.push_back(
        {HeaderNames[I],
         queryString(Driver.clGetProgramInfo, Headers[I], CL_PROGRAM_SOURCE)});
  }
  return build(*P,
               {Goal::Object,
                std::move(Input),
                Options,
                {Devices, NumDevices},
                Notify,
                UserData},
               Forward);
}

} // namespace hb::layer
