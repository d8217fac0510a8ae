//===- ProgramObjects.cpp - Creating programs, and queries ----------------===//

#include "opencl/layer/Archive.h"
#include "opencl/layer/Binary.h"
#include "opencl/layer/EntryPoints.h"
#include "opencl/layer/Program.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb::layer {

cl_program createProgramWithSource(cl_context Context, cl_uint Count,
                                   const char **Strings, const size_t *Lengths,
                                   cl_int *ErrorOut) {
  cl_program Proxy = Driver.clCreateProgramWithSource(Context, Count, Strings,
                                                      Lengths, ErrorOut);
  if (Proxy)
    programs().add(Proxy,
                   std::make_shared<Program>(
                       Proxy, Origin::Source,
                       queryArray<cl_device_id>(Driver.clGetProgramInfo, Proxy,
                                                CL_PROGRAM_DEVICES)));
  return Proxy;
}

/// What CL_PROGRAM_BINARIES gives for one device.
static std::string binaryOf(const Program &P, const Slot &S) {
  if (!S.isOurs())
    return P.proxyBinary(S);
  if (S.Last.failed())
    return "";
  return writeBinary(deviceFor(S.Handle).identity(), S.Last.Result);
}

/// The reverse of binaryOf. A driver's binary is judged when it is loaded.
static cl_int loadBinary(StringRef Bytes, cl_device_id Handle,
                         Artifact &Result) {
  if (Bytes.empty())
    return CL_INVALID_VALUE;
  if (!looksSealed(Bytes)) {
    Result = {.Type = CL_PROGRAM_BINARY_TYPE_EXECUTABLE, .Binary = Bytes.str()};
    return CL_SUCCESS;
  }
  const Device &For = deviceFor(Handle);
  std::optional<Artifact> Read = readBinary(For.identity(), Bytes);
  if (!Read || !For.Way)
    return CL_INVALID_BINARY;
  Result = std::move(*Read);
  return CL_SUCCESS;
}

/// A driver's object may yet be linked with one that has half.
static void rememberObjects(cl_program Handle, ArrayRef<cl_device_id> Devices,
                            ArrayRef<StringRef> Binaries) {
  if (queryValue<cl_program_binary_type>(
          Driver.clGetProgramBuildInfo, Handle, Devices.front(),
          CL_PROGRAM_BINARY_TYPE) == CL_PROGRAM_BINARY_TYPE_EXECUTABLE)
    return;
  auto P = std::make_shared<Program>(Handle, Origin::DriverBinary, Devices);
  for (auto [S, Binary] : zip(P->Slots, Binaries))
    S.DriverObject = Binary;
  programs().add(Handle, std::move(P));
}

cl_program createProgramWithBinary(cl_context Context, cl_uint NumDevices,
                                   const cl_device_id *Devices,
                                   const size_t *Lengths,
                                   const unsigned char **Binaries,
                                   cl_int *Statuses, cl_int *ErrorOut) {
  std::vector<StringRef> Given;
  for (cl_uint I = 0; Devices && Lengths && Binaries && I != NumDevices; ++I)
    Given.emplace_back(reinterpret_cast<const char *>(Binaries[I]),
                       Binaries[I] ? Lengths[I] : 0);
  if (none_of(Given, looksSealed)) {
    cl_program Plain = Driver.clCreateProgramWithBinary(
        Context, NumDevices, Devices, Lengths, Binaries, Statuses, ErrorOut);
    if (Plain)
      rememberObjects(Plain, {Devices, NumDevices}, Given);
    return Plain;
  }

  cl_program Proxy = createEmptyProxy(Context, ErrorOut);
  if (!Proxy)
    return nullptr;
  auto P = std::make_shared<Program>(
      Proxy, Origin::Binary, ArrayRef<cl_device_id>(Devices, NumDevices));
  cl_int Error = CL_SUCCESS;
  for (cl_uint I = 0; I != NumDevices; ++I) {
    P->Slots[I].Last = {};
    cl_int Status =
        hasDevice(Context, Devices[I])
            ? loadBinary(Given[I], Devices[I], P->Slots[I].Last.Result)
            : CL_INVALID_DEVICE;
    if (Statuses)
      Statuses[I] = Status;
    if (Error == CL_SUCCESS)
      Error = Status;
  }
  if (Error != CL_SUCCESS) {
    Driver.clReleaseProgram(Proxy);
    return finish(ErrorOut, Error);
  }
  programs().add(Proxy, std::move(P));
  return Proxy;
}

cl_int retainProgram(cl_program Handle) {
  programs().retain(Handle);
  return Driver.clRetainProgram(Handle);
}

cl_int releaseProgram(cl_program Handle) {
  programs().release(Handle);
  return Driver.clReleaseProgram(Handle);
}

static cl_int replyWithBinaries(const Program &P, Reply Out) {
  size_t Size = P.Slots.size() * sizeof(char *);
  if (Out.Buffer && Out.Capacity < Size)
    return CL_INVALID_VALUE;
  if (Out.SizeOut)
    *Out.SizeOut = Size;
  for (size_t I = 0; Out.Buffer && I != P.Slots.size(); ++I)
    if (char *Destination = static_cast<char **>(Out.Buffer)[I])
      copy(binaryOf(P, P.Slots[I]), Destination);
  return CL_SUCCESS;
}

static cl_int answerWithoutKernels(const Slot &S, cl_program_info Name,
                                   Reply Out) {
  if (S.Status != CL_BUILD_SUCCESS || !S.Last.Result.IsNative)
    return CL_INVALID_PROGRAM_EXECUTABLE;
  if (Name != CL_PROGRAM_NUM_KERNELS && Name != CL_PROGRAM_KERNEL_NAMES)
    return Out.value<cl_bool>(CL_FALSE);
  if (!deviceFor(S.Handle).Traits.CountsKernelsOfObjects)
    return CL_INVALID_PROGRAM_EXECUTABLE;
  return Name == CL_PROGRAM_NUM_KERNELS ? Out.value<size_t>(0) : Out.string("");
}

/// Null if the proxy's answer is right.
static std::optional<cl_int> answer(const Program &P, cl_program_info Name,
                                    Reply Out) {
  auto EachSlot = [&](auto Get) {
    std::vector<decltype(Get(P.Slots.front()))> Values;
    transform(P.Slots, std::back_inserter(Values), Get);
    return Out.array(Values);
  };
  switch (Name) {
  case CL_PROGRAM_NUM_DEVICES:
    return Out.value<cl_uint>(P.Slots.size());
  case CL_PROGRAM_DEVICES:
    return EachSlot([](const Slot &S) { return S.Handle; });
  case CL_PROGRAM_SOURCE:
    return P.From == Origin::Source ? std::nullopt
                                    : std::optional(Out.string(""));
  case CL_PROGRAM_IL:
    return P.IL ? std::optional(
                      Out.bytes(P.IL->Given.data(), P.IL->Given.size()))
                : std::nullopt;
  case CL_PROGRAM_BINARY_SIZES:
    return EachSlot([&](const Slot &S) { return binaryOf(P, S).size(); });
  case CL_PROGRAM_BINARIES:
    return replyWithBinaries(P, Out);
  case CL_PROGRAM_NUM_KERNELS:
  case CL_PROGRAM_KERNEL_NAMES:
  case CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT:
  case CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT:
    return P.Backing ? Driver.clGetProgramInfo(P.Backing, Name, Out.Capacity,
                                               Out.Buffer, Out.SizeOut)
                     : answerWithoutKernels(P.Slots.front(), Name, Out);
  default:
    return std::nullopt;
  }
}

cl_int getProgramInfo(cl_program Handle, cl_program_info Name, size_t Capacity,
                      void *Buffer, size_t *SizeOut) {
  if (std::shared_ptr<Program> P = programs().find(Handle)) {
    std::scoped_lock Lock(P->Mutex);
    if (P->isOurs())
      if (auto Error = answer(*P, Name, {Capacity, Buffer, SizeOut}))
        return *Error;
  }
  return Driver.clGetProgramInfo(Handle, Name, Capacity, Buffer, SizeOut);
}

static std::optional<cl_int> answer(const Program &P, const Slot &S,
                                    cl_program_build_info Name, Reply Out) {
  auto Ask = Driver.clGetProgramBuildInfo;
  if (S.InProgress && Name == CL_PROGRAM_BUILD_STATUS)
    return Out.value<cl_build_status>(CL_BUILD_IN_PROGRESS);
  if (!S.isOurs()) {
    if (Name != CL_PROGRAM_BUILD_LOG || S.Last.Log.empty() ||
        queryValue<cl_build_status>(Ask, P.Proxy, S.Handle,
                                    CL_PROGRAM_BUILD_STATUS) != CL_BUILD_ERROR)
      return std::nullopt;
    return Out.string(queryString(Ask, P.Proxy, S.Handle, Name) + S.Last.Log);
  }

  switch (Name) {
  case CL_PROGRAM_BUILD_STATUS:
    return Out.value<cl_build_status>(S.Status);
  case CL_PROGRAM_BUILD_OPTIONS:
    if (S.Last.Result.Type == CL_PROGRAM_BINARY_TYPE_LIBRARY &&
        deviceFor(S.Handle).Traits.ForgetsLibraryOptions)
      return Out.string("");
    return Out.string(S.Options.value_or(""));
  case CL_PROGRAM_BUILD_LOG:
    return Out.string(S.Last.Log);
  case CL_PROGRAM_BINARY_TYPE:
    return Out.value<cl_program_binary_type>(S.Last.Result.Type);
  default:
    if (!P.Backing || !S.hasExecutable())
      return std::nullopt;
    return Ask(P.Backing, S.Handle, Name, Out.Capacity, Out.Buffer,
               Out.SizeOut);
  }
}

cl_int getProgramBuildInfo(cl_program Handle, cl_device_id DeviceHandle,
                           cl_program_build_info Name, size_t Capacity,
                           void *Buffer, size_t *SizeOut) {
  if (std::shared_ptr<Program> P = programs().find(Handle)) {
    std::scoped_lock Lock(P->Mutex);
    const Slot *S = P->slotFor(DeviceHandle);
    if (!S && P->isOurs())
      return CL_INVALID_DEVICE;
    if (S)
      if (auto Error = answer(*P, *S, Name, {Capacity, Buffer, SizeOut}))
        return *Error;
  }
  return Driver.clGetProgramBuildInfo(Handle, DeviceHandle, Name, Capacity,
                                      Buffer, SizeOut);
}

} // namespace hb::layer
