//===- TwinKernel.cpp - Launching a kernel's twins in its place -----------===//

#include "opencl/adapters/pocl/TwinKernel.h"

#include "llvm/ADT/STLExtras.h"

#include <bit>

using namespace llvm;

namespace hb {

TwinKernel TwinKernel::clone() const {
  TwinKernel Copy = *this;
  Copy.Instances.clear();
  return Copy;
}

void TwinKernel::setArgument(cl_uint Index, size_t Size, const void *Value) {
  Arguments.at(Index) = {
      ++Now, Size,
      StringRef(static_cast<const char *>(Value), Value ? Size : 0)};
}

void TwinKernel::setAddress(cl_uint Index, Setter Set) {
  Arguments.at(Index) = {.Time = ++Now, .SetAddress = std::move(Set)};
}

void TwinKernel::setExecInfo(cl_kernel_exec_info What, Setter Set) {
  ExecInfo[What] = {++Now, std::move(Set)};
}

/// The first bytes of an argument, which the host and the device read alike.
template <typename T> static T valueIn(StringRef Bytes) {
  T Value = {};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): handles are pointers.
  copy(Bytes.take_front(sizeof(T)), reinterpret_cast<char *>(&Value));
  return Value;
}

/// False if an argument is not set.
bool TwinKernel::describeArguments() {
  if (Now != 0 && DescribedAt == Now)
    return true;
  const cl_icd_dispatch &Calls = Program->To.Calls;
  auto ExtentOf = [&](cl_mem Buffer) {
    auto Ask = [&](cl_mem_info What) {
      uintptr_t Answer = 0;
      if (Buffer)
        Calls.clGetMemObjectInfo(Buffer, What, sizeof Answer, &Answer, nullptr);
      return Answer;
    };
    if (const uintptr_t Address = Ask(CL_MEM_HOST_PTR))
      return Extent{nullptr, Address, Ask(CL_MEM_SIZE)};
    auto *Parent = std::bit_cast<cl_mem>(Ask(CL_MEM_ASSOCIATED_MEMOBJECT));
    return Parent ? Extent{Parent, Ask(CL_MEM_OFFSET), Ask(CL_MEM_SIZE)}
                  : Extent{Buffer, 0, Ask(CL_MEM_SIZE)};
  };

  LaunchFacts L{.Arguments = std::vector<ArgumentFacts>(Arguments.size())};
  bool KnowsAllMemory = ExecInfo.empty();
  for (auto [Given, Kind, Facts] :
       zip(Arguments, Kernel->Parameters, L.Arguments)) {
    if (Given.Time == 0)
      return false;
    L.IsSmall &= !Given.SetAddress;
    KnowsAllMemory &= !Given.SetAddress && Kind != TwinCandidate::Image;
    if (Kind == TwinCandidate::Integer) {
      const auto Number = valueIn<uint64_t>(Given.Bytes);
      Facts.Zeros = std::countr_zero(Number | 1U << ArgumentFacts::MostZeros);
      Facts.IsOne = Number == 1;
    } else if (Kind == TwinCandidate::Buffer && !Given.SetAddress) {
      if (!Given.Memory)
        Given.Memory = ExtentOf(valueIn<cl_mem>(Given.Bytes));
      L.IsSmall &= Given.Memory->Size < LaunchFacts::SmallBuffer;
    }
  }

  for (auto [Given, Facts] : zip(Arguments, L.Arguments)) {
    const std::optional<Extent> &Ours = Given.Memory;
    Facts.IsAlone = KnowsAllMemory && Ours &&
                    none_of(Arguments, [&](const Argument &Other) {
                      const std::optional<Extent> &Theirs = Other.Memory;
                      return &Theirs != &Ours && Theirs &&
                             Theirs->Within == Ours->Within &&
                             Theirs->Start < Ours->Start + Ours->Size &&
                             Ours->Start < Theirs->Start + Theirs->Size;
                    });
  }
  Described = std::move(L);
  DescribedAt = Now;
  return true;
}

TwinKernel::Instance &TwinKernel::instanceFor(const LaunchFacts &L) {
  for (Instance &Known : Instances)
    if (Known.Of->serves(L))
      return Known;
  const Twin &Found = Program->twinFor(*Kernel, L);
  Instance &New = Instances.emplace_back(Instance{&Found, nullptr});
  const cl_icd_dispatch &Calls = Program->To.Calls;
  if (Found.Program)
    if (cl_kernel Handle = Calls.clCreateKernel(Found.Program.get(),
                                                Kernel->Name.c_str(), nullptr))
      New.Handle.reset(Handle, Calls.clReleaseKernel);
  return New;
}

bool TwinKernel::update(Instance &Chosen) const {
  cl_kernel Handle = Chosen.Handle.get();
  for (cl_uint Index = 0; Index != Arguments.size(); ++Index) {
    const Argument &Given = Arguments[Index];
    if (Given.Time > Chosen.Time &&
        (Given.SetAddress
             ? Given.SetAddress(Handle)
             : Program->To.Calls.clSetKernelArg(
                   Handle, Index, Given.Size,
                   Given.Bytes.empty() ? nullptr : Given.Bytes.data())) !=
            CL_SUCCESS)
      return false;
  }
  for (const auto &[Time, Set] : make_second_range(ExecInfo))
    if (Time > Chosen.Time && Set(Handle) != CL_SUCCESS)
      return false;
  Chosen.Time = Now;
  return true;
}

bool TwinKernel::launch(const NDRange &Range, Enqueue Do) {
  auto Decline = [&](StringRef Reason) {
    if (!is_contained(Reasons, Reason))
      Program->With.Report("kernel " + Kernel->Name + " is not vectorized: " +
                           Reasons.emplace_back(Reason));
    return false;
  };
  StringRef Reason;
  std::optional<BlockedRange> Divided =
      divideIntoBlocks(Range, *Kernel, Program->Limits, Reason);
  if (!Divided)
    return Decline(Reason);
  if (!describeArguments())
    return Decline("an argument is not set");
  Divided->Blocks.Arguments = Described.Arguments;
  Divided->Blocks.IsSmall &= Described.IsSmall;

  Instance &Chosen = instanceFor(Divided->Blocks);
  if (!Chosen.Of->Program)
    return false;
  static constexpr size_t One[] = {1, 1, 1};
  return (Chosen.Handle && update(Chosen) &&
          Program->To.Calls.clSetKernelArg(
              Chosen.Handle.get(), Arguments.size(),
              sizeof Divided->LastArgument,
              Divided->LastArgument.data()) == CL_SUCCESS &&
          Do(Chosen.Handle.get(),
             {Range.Dimensions, Range.Offset, Divided->Items.data(), One}) ==
              CL_SUCCESS) ||
         Decline("the driver refused to launch its twin");
}

} // namespace hb
