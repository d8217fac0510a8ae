//===- TwinProgram.cpp - The twins of one executable's kernels ------------===//

#include "opencl/adapters/pocl/TwinProgram.h"

#include "opencl/adapters/pocl/PoclAdapter.h"
#include "opencl/adapters/pocl/PoclBinary.h"
#include "support/Error.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb {

static DeviceLimits limitsOf(const Connection &To) {
  const auto Query = To.Calls.clGetDeviceInfo;
  DeviceLimits Limits{
      std::max(1U, queryValue<cl_uint>(Query, To.Device,
                                       CL_DEVICE_MAX_COMPUTE_UNITS)),
      queryValue<size_t>(Query, To.Device, CL_DEVICE_MAX_WORK_GROUP_SIZE)};
  std::vector<size_t> Sides =
      queryArray<size_t>(Query, To.Device, CL_DEVICE_MAX_WORK_ITEM_SIZES);
  Sides.resize(Dimensions);
  copy(Sides, Limits.GroupSides.begin());
  return Limits;
}

TwinProgram::TwinProgram(const Connection &To, const Artifact &Executable,
                         std::string Options, Hooks With)
    : To(To), Limits(limitsOf(To)), With(std::move(With)),
      Source(Executable.Twins),
      Options(std::move(Options) + " " + Executable.LoadOptions) {}

const TwinCandidate *TwinProgram::candidate(StringRef Name) const {
  const auto Found = find_if(
      Source.Kernels, [&](const TwinCandidate &K) { return K.Name == Name; });
  return Found == Source.Kernels.end() ? nullptr : &*Found;
}

Expected<std::string> TwinProgram::probeDriver() const {
  if (Source.Probe.empty())
    return "";
  const PoclBuild Built =
      buildForBitcode(To, [&] { return To.load(Source.Probe, Options); });
  if (Built.Error != CL_SUCCESS)
    return makeError(Built.failure().Log);
  return bitcodeInPoclBinary(Built.Binary);
}

Expected<TwinCode> TwinProgram::compile(const std::string &Kernel,
                                        const LaunchFacts &For) {
  if (!DriverBuiltins)
    if (Error Failure = probeDriver().moveInto(DriverBuiltins))
      return Failure;
  std::vector<Attachment> Files;
  if (!DriverBuiltins->empty())
    Files.push_back({"--driver-builtins", *DriverBuiltins});
  Arguments Flags = {"--twin=" + Kernel, "--launch=" + For.toJSON(),
                     "--pass-remarks=hb-", "--pass-remarks-missed=hb-"};
  append_range(Flags, To.DeviceLinkOptions);
  Expected<Compiled> Done =
      PoclAdapter::runLink(Source, std::move(Flags), To.TimeLimit, Files);
  if (!Done)
    return Done.takeError();

  StringRef Remark = StringRef(Done->Log).split("remark: ").second.trim();
  Remark.consume_front("<unknown>:0:0: ");
  const bool IsTwin = !Done->Report.TwinFor.empty();
  return TwinCode{IsTwin ? std::move(Done->Bytes) : "", Done->Report.TwinFor,
                  Remark.str()};
}

Expected<Twin> TwinProgram::build(const std::string &Kernel,
                                  const LaunchFacts &For) {
  Expected<TwinCode> Code =
      With.Cache(Kernel, For, [&] { return compile(Kernel, For); });
  if (!Code)
    return Code.takeError();
  With.Report(Code->Remark);
  if (Code->Binary.empty())
    return Twin{For, nullptr};
  Expected<LaunchFacts> Needs = LaunchFacts::fromJSON(Code->Needs);
  if (!Needs)
    return Needs.takeError();
  const Attempt Built = To.load(Code->Binary, Options);
  if (Built.Error != CL_SUCCESS)
    return makeError(Built.failure().Log);
  return Twin{std::move(*Needs), Built.Program};
}

const Twin &TwinProgram::twinFor(const TwinCandidate &Kernel, LaunchFacts For) {
  const std::scoped_lock Lock(Mutex);
  std::list<Twin> &Known = Twins[&Kernel];
  for (const Twin &T : Known)
    if (T.serves(For))
      return T;

  // A kernel whose arguments keep changing gets a twin that takes any.
  constexpr long MostAlike = 3;
  if (count_if(Known, [&](const Twin &T) {
        return For.hasBlocksOf(T.Needs);
      }) >= MostAlike)
    For.Arguments.clear();
  Expected<Twin> Built = build(Kernel.Name, For);
  if (Built)
    return Known.emplace_back(std::move(*Built));
  // The scalar kernel gives the same results.
  With.Report("kernel " + Kernel.Name + " is not vectorized, after an error: " +
              StringRef(toString(Built.takeError())).rtrim());
  return Known.emplace_back(Twin{std::move(For), nullptr});
}

} // namespace hb
