//===- Link.cpp - clLinkProgram -------------------------------------------===//
//
// On a device where any input uses half, the layer links them all. If clang
// compiled one, the driver's objects are no use, and are compiled again.
//
//===----------------------------------------------------------------------===//

#include "opencl/layer/EntryPoints.h"
#include "opencl/layer/Program.h"
#include "opencl/layer/Settings.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb::layer {

/// A copy of an input's state on one device.
static Slot stateOf(cl_program Input, cl_device_id Handle) {
  if (std::shared_ptr<Program> P = programs().find(Input)) {
    std::scoped_lock Lock(P->Mutex);
    if (const Slot *S = P->slotFor(Handle))
      return *S;
    if (P->isOurs())
      return {.Handle = Handle, .Last = {}};
  }
  return {Handle};
}

static bool isLinkable(cl_program Input, const Slot &S) {
  cl_program_binary_type Type = S.isOurs()
                                    ? S.Last.Result.Type
                                    : queryValue<cl_program_binary_type>(
                                          Driver.clGetProgramBuildInfo, Input,
                                          S.Handle, CL_PROGRAM_BINARY_TYPE);
  return !S.InProgress && (Type == CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT ||
                           Type == CL_PROGRAM_BINARY_TYPE_LIBRARY);
}

static BuildOutcome linkFor(cl_context Context, cl_device_id Handle,
                            ArrayRef<cl_program> Inputs, ArrayRef<Slot> States,
                            const BuildOptions &Options) {
  Artifact All{.IsNative = all_of(States, [](const Slot &S) {
                 return !S.isOurs() || S.Last.Result.IsNative;
               })};
  for (auto [Input, State] : zip(Inputs, States)) {
    if (State.isOurs() && State.Last.Result.IsNative == All.IsNative) {
      append_range(All.Objects, State.Last.Result.Objects);
    } else if (All.IsNative && !State.DriverObject.empty()) {
      All.Objects.push_back(State.DriverObject);
    } else if (All.IsNative) {
      append_range(All.Objects,
                   deviceFor(Handle).Way->objectsOf({Driver, Context, Handle},
                                                    Input, State.Units));
    } else if (State.Units.empty()) {
      return failure("an object that clang compiled cannot be linked with one "
                     "that was loaded from the driver's binary");
    } else {
      for (const Unit &Source : State.Units) {
        BuildOutcome Again =
            translateWithClang(Context, Handle, Source, Goal::Object);
        if (Again.failed())
          return Again;
        append_range(All.Objects, Again.Result.Objects);
      }
    }
  }
  return linkObjects(Context, Handle, All, Options);
}

/// Notes the sources, and links on one device if that is ours to do.
static cl_int linkSlot(cl_context Context, Slot &Result,
                       ArrayRef<cl_program> Inputs, const char *Given,
                       const BuildOptions &Options) {
  std::vector<Slot> States;
  for (cl_program Input : Inputs)
    States.push_back(stateOf(Input, Result.Handle));
  // A library with a part of unknown source cannot be compiled again.
  if (none_of(States, [](const Slot &S) { return S.Units.empty(); }))
    for (const Slot &State : States)
      append_range(Result.Units, State.Units);
  if (none_of(States, std::mem_fn(&Slot::isOurs)))
    return CL_SUCCESS;

  size_t Linkable = 0;
  for (auto [Input, State] : zip(Inputs, States))
    Linkable += isLinkable(Input, State) ? 1 : 0;
  if (Linkable == 0) {
    // Nothing was compiled for this device, so it gets nothing.
    Result.Last = {};
    return CL_SUCCESS;
  }
  if (Linkable != Inputs.size())
    return deviceFor(Result.Handle).Traits.UnlinkableInput;
  Result.record(linkFor(Context, Result.Handle, Inputs, States, Options),
                optionsFrom(Given));
  return Result.Last.HasInvalidOptions ? CL_INVALID_LINKER_OPTIONS : CL_SUCCESS;
}

static bool isOurs(cl_program Handle) {
  std::shared_ptr<Program> P = programs().find(Handle);
  if (!P)
    return false;
  std::scoped_lock Lock(P->Mutex);
  return P->isOurs();
}

/// Registers the result of a link, and says how the layer's part went.
static cl_int registerLink(cl_program Proxy, std::vector<Slot> Slots) {
  auto P =
      std::make_shared<Program>(Proxy, Origin::Link, ArrayRef<cl_device_id>());
  P->Slots = std::move(Slots);
  for (const Slot &S : P->Slots)
    if (!S.isOurs())
      P->LastForwarded.push_back(S.Handle);
  P->reloadBacking();
  bool Failed = any_of(P->Slots, [](const Slot &S) {
    return S.isOurs() && S.Status == CL_BUILD_ERROR;
  });
  programs().add(Proxy, std::move(P));
  return Failed ? CL_LINK_PROGRAM_FAILURE : CL_SUCCESS;
}

cl_program linkProgram(cl_context Context, cl_uint NumDevices,
                       const cl_device_id *Devices, const char *Options,
                       cl_uint NumInputs, const cl_program *InputList,
                       BuildCallback Notify, void *UserData, cl_int *ErrorOut) {
  ArrayRef<cl_program> Inputs(InputList, InputList ? NumInputs : 0);
  const BuildOptions Parsed(Options);
  // A library of the driver's needs a record, since it may meet half later.
  if (Inputs.empty() || (none_of(Inputs, isOurs) && !Parsed.createsLibrary()))
    return Driver.clLinkProgram(Context, NumDevices, Devices, Options,
                                NumInputs, InputList, Notify, UserData,
                                ErrorOut);
  if (!areValid(NumDevices, Devices, Notify, UserData))
    return finish(ErrorOut, CL_INVALID_VALUE);
  if (is_contained(Inputs, nullptr))
    return finish(ErrorOut, CL_INVALID_PROGRAM);
  std::vector<cl_device_id> Chosen = devicesOf(Context);
  if (Chosen.empty())
    return finish(ErrorOut, CL_INVALID_CONTEXT);
  if (Devices)
    Chosen.assign(Devices, Devices + NumDevices);

  std::vector<Slot> Slots;
  std::vector<cl_device_id> ForDriver;
  for (cl_device_id Handle : Chosen) {
    if (!hasDevice(Context, Handle))
      return finish(ErrorOut, CL_INVALID_DEVICE);
    Slots.push_back({Handle});
    if (cl_int Error = linkSlot(Context, Slots.back(), Inputs, Options, Parsed))
      return finish(ErrorOut, Error);
    if (!Slots.back().isOurs())
      ForDriver.push_back(Handle);
  }
  if (ForDriver.empty() &&
      all_of(Slots, [](const Slot &S) { return S.Status == CL_BUILD_NONE; }))
    return finish(ErrorOut, deviceFor(Chosen.front()).Traits.UnlinkableInput);

  cl_int Error = CL_SUCCESS;
  cl_program Proxy =
      ForDriver.empty()
          ? createEmptyProxy(Context, &Error)
          : Driver.clLinkProgram(Context, ForDriver.size(), ForDriver.data(),
                                 Options, NumInputs, InputList, nullptr,
                                 nullptr, &Error);
  if (!Proxy)
    return finish(ErrorOut, Error);
  cl_int OurError = registerLink(Proxy, std::move(Slots));
  if (Notify)
    Notify(Proxy, UserData);
  if (OurError != CL_SUCCESS &&
      !deviceFor(Chosen.front()).Traits.ReturnsFailedLink) {
    for (const Slot &S : programs().find(Proxy)->Slots)
      report("a link failed: " + S.Last.Log);
    releaseProgram(Proxy);
    Proxy = nullptr;
  }
  return finish(ErrorOut, Error != CL_SUCCESS ? Error : OurError, Proxy);
}

} // namespace hb::layer
