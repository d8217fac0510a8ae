//===- Kernels.cpp - Kernel objects ---------------------------------------===//
//
// A kernel from a backing program is the driver's own object. It must only seem
// to belong to the proxy, and keep it alive. Launches.cpp deals with its twins.
//
//===----------------------------------------------------------------------===//

#include "opencl/layer/EntryPoints.h"
#include "opencl/layer/Kernel.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hb::layer {

static std::string nameOf(cl_kernel Handle) {
  return queryString(Driver.clGetKernelInfo, Handle, CL_KERNEL_FUNCTION_NAME);
}

static void describe(Kernel &K, cl_kernel Handle) {
  const Program &P = *K.Owner;
  const std::string Name = nameOf(Handle);
  for (const Slot &S : P.Slots) {
    const Artifact &Code = S.Last.Result;
    if (Code.Built && Code.Built.get() != P.Backing)
      K.Original = Code.Built;
    for (const KernelDescription &Candidate : Code.Kernels)
      // A driver knows the attributes only of a source that it built.
      if (Candidate.Name == Name &&
          (P.From == Origin::Source || !Code.IsNative))
        K.Description = Candidate;
    if (const TwinCandidate *Candidate =
            S.Twins ? S.Twins->candidate(Name) : nullptr)
      K.Twins.emplace_back(S.Twins, *Candidate);
  }
}

/// The caller holds the program's mutex.
static Kernel &attach(const std::shared_ptr<Program> &P, cl_kernel Handle) {
  auto Record = std::make_shared<Kernel>();
  Record->Owner = P;
  Record->IsFromBacking = P->isOurs();
  if (Record->IsFromBacking) {
    describe(*Record, Handle);
    Driver.clRetainProgram(P->Proxy);
  }
  programs().retain(P->Proxy);
  ++P->AttachedKernels;
  kernels().add(Handle, Record);
  return *Record;
}

/// The program that kernels come from; null if there is no executable.
static cl_program executableOf(const Program &P) {
  return P.isOurs() ? P.Backing : P.Proxy;
}

cl_kernel createKernel(cl_program Handle, const char *Name, cl_int *ErrorOut) {
  std::shared_ptr<Program> P = programs().find(Handle);
  if (!P)
    return Driver.clCreateKernel(Handle, Name, ErrorOut);
  std::scoped_lock Lock(P->Mutex);
  if (!executableOf(*P))
    return finish(ErrorOut, CL_INVALID_PROGRAM_EXECUTABLE);
  cl_kernel Result = Driver.clCreateKernel(executableOf(*P), Name, ErrorOut);
  if (Result)
    attach(P, Result);
  return Result;
}

cl_int createKernelsInProgram(cl_program Handle, cl_uint Capacity,
                              cl_kernel *Kernels, cl_uint *CountOut) {
  std::shared_ptr<Program> P = programs().find(Handle);
  if (!P)
    return Driver.clCreateKernelsInProgram(Handle, Capacity, Kernels, CountOut);
  std::scoped_lock Lock(P->Mutex);
  if (!executableOf(*P))
    return CL_INVALID_PROGRAM_EXECUTABLE;
  cl_uint Count = 0;
  if (cl_int Error = Driver.clCreateKernelsInProgram(executableOf(*P), Capacity,
                                                     Kernels, &Count))
    return Error;
  for (cl_uint I = 0; Kernels && I != Count; ++I)
    attach(P, Kernels[I]);
  if (CountOut)
    *CountOut = Count;
  return CL_SUCCESS;
}

cl_kernel cloneKernel(cl_kernel Handle, cl_int *ErrorOut) {
  cl_kernel Clone = Driver.clCloneKernel(Handle, ErrorOut);
  if (std::shared_ptr<Kernel> Original = kernels().find(Handle);
      Clone && Original) {
    std::scoped_lock Lock(Original->Owner->Mutex, Original->Mutex);
    std::vector<TwinKernel> &Twins = attach(Original->Owner, Clone).Twins;
    Twins.clear();
    for (const TwinKernel &Each : Original->Twins)
      Twins.push_back(Each.clone());
  }
  return Clone;
}

cl_int retainKernel(cl_kernel Handle) {
  kernels().retain(Handle);
  return Driver.clRetainKernel(Handle);
}

cl_int releaseKernel(cl_kernel Handle) {
  std::shared_ptr<Kernel> Last = kernels().release(Handle);
  if (!Last)
    return Driver.clReleaseKernel(Handle);

  cl_program Proxy = Last->Owner->Proxy;
  bool HoldsProxy = Last->IsFromBacking;
  {
    std::scoped_lock Lock(Last->Owner->Mutex);
    --Last->Owner->AttachedKernels;
  }
  Last.reset();
  programs().release(Proxy);
  cl_int Error = Driver.clReleaseKernel(Handle);
  if (HoldsProxy)
    Driver.clReleaseProgram(Proxy);
  return Error;
}

/// The kernel that has the driver's answers about the source of \p Handle.
static std::shared_ptr<_cl_kernel> originalOf(const Kernel *K,
                                              cl_kernel Handle) {
  if (K && K->Original)
    if (cl_kernel Same = Driver.clCreateKernel(K->Original.get(),
                                               nameOf(Handle).c_str(), nullptr))
      return {Same, Driver.clReleaseKernel};
  return {Handle, [](cl_kernel) {}};
}

cl_int getKernelInfo(cl_kernel Handle, cl_kernel_info Name, size_t Capacity,
                     void *Buffer, size_t *SizeOut) {
  std::shared_ptr<Kernel> K = kernels().find(Handle);
  Reply Out{Capacity, Buffer, SizeOut};
  if (K && Name == CL_KERNEL_PROGRAM)
    return Out.value<cl_program>(K->Owner->Proxy);
  if (K && Name == CL_KERNEL_ATTRIBUTES && K->Description)
    return Out.string(K->Description->Attributes);
  return Driver.clGetKernelInfo(
      Name == CL_KERNEL_ATTRIBUTES ? originalOf(K.get(), Handle).get() : Handle,
      Name, Capacity, Buffer, SizeOut);
}

static cl_kernel_arg_address_qualifier addressQualifier(unsigned AddressSpace) {
  switch (AddressSpace) {
  case 1:
    return CL_KERNEL_ARG_ADDRESS_GLOBAL;
  case 2:
    return CL_KERNEL_ARG_ADDRESS_CONSTANT;
  case 3:
    return CL_KERNEL_ARG_ADDRESS_LOCAL;
  default:
    return CL_KERNEL_ARG_ADDRESS_PRIVATE;
  }
}

static cl_kernel_arg_type_qualifier typeQualifiers(StringRef Words) {
  return (Words.contains("const") ? CL_KERNEL_ARG_TYPE_CONST : 0) |
         (Words.contains("restrict") ? CL_KERNEL_ARG_TYPE_RESTRICT : 0) |
         (Words.contains("volatile") ? CL_KERNEL_ARG_TYPE_VOLATILE : 0) |
         (Words.contains("pipe") ? CL_KERNEL_ARG_TYPE_PIPE : 0);
}

cl_int getKernelArgInfo(cl_kernel Handle, cl_uint Index,
                        cl_kernel_arg_info Name, size_t Capacity, void *Buffer,
                        size_t *SizeOut) {
  std::shared_ptr<Kernel> K = kernels().find(Handle);
  if (!K || !K->Description || K->Description->Parameters.empty())
    return Driver.clGetKernelArgInfo(originalOf(K.get(), Handle).get(), Index,
                                     Name, Capacity, Buffer, SizeOut);
  if (Index >= K->Description->Parameters.size())
    return CL_INVALID_ARG_INDEX;

  const KernelArgument &Argument = K->Description->Parameters[Index];
  Reply Out{Capacity, Buffer, SizeOut};
  switch (Name) {
  case CL_KERNEL_ARG_NAME:
    return Out.string(Argument.Name);
  case CL_KERNEL_ARG_TYPE_NAME:
    return Out.string(Argument.Type);
  case CL_KERNEL_ARG_ADDRESS_QUALIFIER:
    return Out.value<cl_kernel_arg_address_qualifier>(
        addressQualifier(Argument.AddressSpace));
  case CL_KERNEL_ARG_TYPE_QUALIFIER:
    return Out.value<cl_kernel_arg_type_qualifier>(
        typeQualifiers(Argument.TypeQualifiers));
  case CL_KERNEL_ARG_ACCESS_QUALIFIER:
    return Out.value<cl_kernel_arg_access_qualifier>(
        StringSwitch<cl_kernel_arg_access_qualifier>(Argument.Access)
            .Case("read_only", CL_KERNEL_ARG_ACCESS_READ_ONLY)
            .Case("write_only", CL_KERNEL_ARG_ACCESS_WRITE_ONLY)
            .Case("read_write", CL_KERNEL_ARG_ACCESS_READ_WRITE)
            .Default(CL_KERNEL_ARG_ACCESS_NONE));
  default:
    return CL_INVALID_VALUE;
  }
}

} // namespace hb::layer
