//===- Connection.cpp - Programs that we build on a driver ----------------===//

#include "opencl/adapters/Connection.h"

#include "opencl/adapters/BuildLock.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb {

BuildOutcome Attempt::failure() const {
  BuildOutcome Result =
      Log.empty() ? hb::failure("the driver failed with error " + Twine(Error))
                  : BuildOutcome{.Log = Log};
  Result.HasInvalidOptions = Error == CL_INVALID_BUILD_OPTIONS ||
                             Error == CL_INVALID_COMPILER_OPTIONS ||
                             Error == CL_INVALID_LINKER_OPTIONS;
  return Result;
}

OwnedProgram Connection::own(cl_program Program) const {
  return Program ? OwnedProgram(Program, Calls.clReleaseProgram) : nullptr;
}

Attempt Connection::withLog(OwnedProgram Program, cl_int Error) const {
  std::string Log =
      Program ? queryString(Calls.clGetProgramBuildInfo, Program.get(), Device,
                            CL_PROGRAM_BUILD_LOG)
              : "";
  return {std::move(Program), Error, std::move(Log)};
}

Attempt Connection::compile(const Unit &Input, Goal Wanted) const {
  cl_int Error = CL_SUCCESS;
  auto Create = [&](const std::string &Text) {
    // Drivers refuse a source of no length.
    const char *Source = Text.empty() ? "\n" : Text.c_str();
    return own(
        Calls.clCreateProgramWithSource(Context, 1, &Source, nullptr, &Error));
  };
  std::vector<OwnedProgram> Owners;
  std::vector<cl_program> Headers;
  std::vector<const char *> Names;
  for (const Header &Embedded : Input.Headers) {
    Headers.push_back(Owners.emplace_back(Create(Embedded.Text)).get());
    Names.push_back(Embedded.Name.c_str());
  }
  OwnedProgram Program = Create(Input.Text);
  if (!Program)
    return {nullptr, Error};

  const char *Options = Input.Options.Text.c_str();
  Error = Wanted == Goal::Executable
              ? Calls.clBuildProgram(Program.get(), 1, &Device, Options,
                                     nullptr, nullptr)
              : Calls.clCompileProgram(Program.get(), 1, &Device, Options,
                                       Headers.size(), Headers.data(),
                                       Names.data(), nullptr, nullptr);
  return withLog(std::move(Program), Error);
}

OwnedProgram Connection::fromBinary(StringRef Binary, cl_int &Error) const {
  const size_t Size = Binary.size();
  const unsigned char *Bytes = Binary.bytes_begin();
  return own(Calls.clCreateProgramWithBinary(Context, 1, &Device, &Size, &Bytes,
                                             nullptr, &Error));
}

Attempt Connection::load(StringRef Binary, const std::string &Options,
                         bool IsSPIRV) const {
  const BuildLock Lock(Binary);
  cl_int Error = CL_SUCCESS;
  OwnedProgram Program =
      IsSPIRV ? own(Calls.clCreateProgramWithIL(Context, Binary.data(),
                                                Binary.size(), &Error))
              : fromBinary(Binary, Error);
  if (Program)
    Error = Calls.clBuildProgram(Program.get(), 1, &Device, Options.c_str(),
                                 nullptr, nullptr);
  return withLog(std::move(Program), Error);
}

Attempt Connection::link(ArrayRef<std::string> Objects,
                         const std::string &Options) const {
  cl_int Error = CL_SUCCESS;
  std::vector<OwnedProgram> Owners;
  std::vector<cl_program> Inputs;
  for (StringRef Object : Objects) {
    Inputs.push_back(Owners.emplace_back(fromBinary(Object, Error)).get());
    if (!Inputs.back())
      return {nullptr, Error};
  }
  OwnedProgram Program = own(
      Calls.clLinkProgram(Context, 1, &Device, Options.c_str(), Inputs.size(),
                          Inputs.data(), nullptr, nullptr, &Error));
  return withLog(std::move(Program), Error);
}

std::string Connection::binaryOf(cl_program Program,
                                 ArrayRef<cl_device_id> LastBuiltFor) const {
  auto Devices = queryArray<cl_device_id>(Calls.clGetProgramInfo, Program,
                                          CL_PROGRAM_DEVICES);
  auto Sizes = queryArray<size_t>(Calls.clGetProgramInfo, Program,
                                  CL_PROGRAM_BINARY_SIZES);
  if (Sizes.size() != Devices.size())
    Devices = LastBuiltFor;
  // A lone binary may be listed under the device that ours is a part of.
  const size_t Index = Sizes.size() == 1 && LastBuiltFor.empty()
                           ? 0
                           : find(Devices, Device) - Devices.begin();
  if (Index >= Sizes.size() || Sizes[Index] == 0)
    return "";

  // Not every driver honours a null pointer for a binary that is not wanted.
  std::vector<std::string> Binaries(Sizes.size());
  std::vector<char *> Pointers;
  for (auto [Binary, Size] : zip(Binaries, Sizes)) {
    Binary.resize(Size);
    Pointers.push_back(Binary.data());
  }
  if (Calls.clGetProgramInfo(
          Program, CL_PROGRAM_BINARIES, Pointers.size() * sizeof(char *),
          static_cast<void *>(Pointers.data()), nullptr) != CL_SUCCESS)
    return "";
  return Binaries[Index];
}

} // namespace hb
