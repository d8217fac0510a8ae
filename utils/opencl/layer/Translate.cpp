//===- Translate.cpp - Compiling and linking, through the cache -----------===//
//
// Only a front end knows which files it reads. So a program that may read any
// goes through the front end at every build, and what that produces is the key
// to the rest of the work. For all others, the source is the key.
//
//===----------------------------------------------------------------------===//

#include "opencl/layer/Translate.h"

#include "opencl/adapters/clang/ClangAdapter.h"
#include "opencl/adapters/pocl/PoclAdapter.h"
#include "opencl/layer/Archive.h"
#include "opencl/layer/Binary.h"
#include "opencl/layer/Cache.h"
#include "opencl/layer/Settings.h"
#include "support/Error.h"
#include "support/Installation.h"

#include <sys/stat.h>

using namespace llvm;

namespace hb::layer {

/// Changes whenever the file does, without reading it.
static std::string fileIdentity(const std::string &Path) {
  struct stat Status = {};
  if (stat(Path.c_str(), &Status) != 0)
    return "";
  // Unlike the time of modification, this one cannot be set back.
  return encode(Path, Status.st_ino, Status.st_size, Status.st_ctim.tv_sec,
                Status.st_ctim.tv_nsec);
}

/// A cache key for \p Inputs that covers the device and the tools as well.
/// Empty if the adapter is not worth caching.
template <typename... T>
static std::string keyFor(cl_device_id Handle, const Adapter &Way,
                          const T &...Inputs) {
  if (!Way.isWorthCaching())
    return "";
  std::vector<std::string> Files = {fileIdentity(thisBinary())};
  for (const std::string &Path : Way.files())
    Files.push_back(fileIdentity(Path));
  const Device &For = deviceFor(Handle);
  return digest(encode(For.identity(), For.Description.Version,
                       For.Description.Extensions, Way.method(), extraOptions(),
                       deviceLinkOptions(), isVerbose(), Files, Inputs...));
}

using Work = function_ref<BuildOutcome(const Connection &)>;

static BuildOutcome connected(cl_context Context, cl_device_id Handle,
                              Work Do) {
  Expected<std::chrono::seconds> Limit = timeLimit();
  return Limit ? Do({Driver, Context, Handle, *Limit, deviceLinkOptions(),
                     isVerbose()})
               : failure(Limit.takeError());
}

/// Answers from the cache, or does the work and keeps what it makes. An empty
/// \p Key stands for work that is not cached.
static BuildOutcome throughCache(cl_context Context, cl_device_id Handle,
                                 const std::string &Key, Work Do) {
  const Cache Store(Key.empty() ? "" : cacheDirectory());
  if (std::optional<BuildOutcome> Known = Store.load(Key)) {
    report("found " + Key + " in the cache");
    return std::move(*Known);
  }
  report("compiling " + (Key.empty() ? "a program that is not cached" : Key));
  BuildOutcome Result = connected(Context, Handle, Do);
  if (!Result.failed())
    Store.store(Key, Result);
  return Result;
}

/// Has \p Compile work on \p Input, as far as the cache does not know the
/// result.
static BuildOutcome compileThroughCache(cl_context Context, cl_device_id Handle,
                                        const Adapter &Way, const Unit &Input,
                                        bool IsSelfContained, Goal Wanted,
                                        Work Compile) {
  if (IsSelfContained || !Way.isWorthCaching())
    return throughCache(Context, Handle,
                        keyFor(Handle, Way, Input, static_cast<int>(Wanted)),
                        Compile);

  auto Memo = [&](StringRef Produced, DeviceLink Link) -> Expected<Artifact> {
    BuildOutcome Linked =
        throughCache(Context, Handle,
                     keyFor(Handle, Way, Produced.str(), Input.Options.Text),
                     [&](const Connection &) {
                       BuildOutcome Made;
                       Made.Log = toString(Link().moveInto(Made.Result));
                       return Made;
                     });
    if (Linked.failed())
      return makeError(Linked.Log);
    return std::move(Linked.Result);
  };
  report("running the front end, since the program may read files");
  return connected(Context, Handle, [&](Connection To) {
    To.Memo = Memo;
    return Compile(To);
  });
}

static BuildOutcome decideAndCompile(const Connection &To, const Device &For,
                                     const Unit &Input, Goal Wanted) {
  const Words &Used = Input.scan().Used;
  // A driver with half of its own would take any program, and run its builtins.
  auto DriverTakesIt = [&] {
    return For.addsHalf() && To.compile(Input, Wanted).Error == CL_SUCCESS;
  };
  const bool OnlyStores = Used.needHalf() == HalfUse::Storage;
  if (OnlyStores ? DriverTakesIt() : !For.Way->isNeededBy(To, Input))
    return {.UsesHalf = false};
  BuildOutcome Result = For.Way->compile(To, Input, Wanted);
  // A program that does not know of the extension may use its names freely.
  if (Result.failed() && !OnlyStores && !Used.contain("cl_khr_fp16") &&
      DriverTakesIt())
    return {.UsesHalf = false};
  return Result;
}

static BuildOutcome tooLarge() {
  return failure("the source is larger than the limit of " +
                 Twine(SourceLimit >> 20) + " MiB");
}

BuildOutcome translate(cl_context Context, cl_device_id Handle,
                       const Unit &Input, Goal Wanted) {
  const StringRef Text = Input.Text;
  if (Input.Text.starts_with(PreludeMark))
    return {.UsesHalf = false};
  // To read the words of such a source would take many seconds.
  const bool IsTooLarge = Text.size() > SourceLimit;
  if (IsTooLarge && (Text.contains("half") || Text.contains("cl_khr_fp16")))
    return tooLarge();
  if (Input.scan().Used.needHalf() == HalfUse::None)
    return {.UsesHalf = false};
  if (IsTooLarge)
    return tooLarge();

  const Device &For = deviceFor(Handle);
  return compileThroughCache(Context, Handle, *For.Way, Input,
                             Input.scan().IsSelfContained, Wanted,
                             [&](const Connection &To) {
                               return decideAndCompile(To, For, Input, Wanted);
                             });
}

/// The device's adapter, or clang's for objects that are not \p Native.
static Expected<std::shared_ptr<Adapter>> adapterFor(cl_device_id Handle,
                                                     bool Native) {
  const Device &For = deviceFor(Handle);
  if (For.Way->isNative() == Native)
    return For.Way;
  if (Native)
    return createStringError(
        inconvertibleErrorCode(),
        "this object was compiled by the driver's front end, which the layer "
        "cannot use now");
  Expected<ClangAdapter> Portable =
      ClangAdapter::choose(For.Description, {.TargetName = chosenTarget()});
  if (!Portable)
    return Portable.takeError();
  return std::make_shared<ClangAdapter>(std::move(*Portable));
}

BuildOutcome translateWithClang(cl_context Context, cl_device_id Handle,
                                const Unit &Input, Goal Wanted) {
  Expected<std::shared_ptr<Adapter>> Way = adapterFor(Handle, /*Native=*/false);
  if (!Way)
    return failure(Way.takeError());
  return compileThroughCache(
      Context, Handle, **Way, Input,
      SPIRVModule::hasMagic(Input.Text) || Input.scan().IsSelfContained, Wanted,
      [&](const Connection &To) { return (*Way)->compile(To, Input, Wanted); });
}

BuildOutcome linkObjects(cl_context Context, cl_device_id Handle,
                         const Artifact &Inputs, const BuildOptions &Options) {
  Expected<std::shared_ptr<Adapter>> Way = adapterFor(Handle, Inputs.IsNative);
  if (!Way)
    return failure(Way.takeError());
  return throughCache(Context, Handle,
                      keyFor(Handle, **Way, Inputs.Objects, Options.Text),
                      [&](const Connection &To) {
                        return (*Way)->link(To, Inputs.Objects, Options);
                      });
}

BuildOutcome withChosenPrecision(cl_context Context, cl_device_id Handle,
                                 Artifact Stored) {
  const std::shared_ptr<Adapter> Way = deviceFor(Handle).Way;
  if (!Way || Stored.Twins.Target.empty() ||
      Stored.Twins.Options == deviceLinkOptions())
    return {.Result = std::move(Stored)};
  auto Finish = [&](const Connection &To) -> BuildOutcome {
    Stored.Twins.Options = To.DeviceLinkOptions;
    Expected<Artifact> Again = PoclAdapter::finish(
        Stored.Twins, /*Optimizes=*/true, Way->driverOptions(), To.TimeLimit);
    if (!Again)
      return failure(Again.takeError());
    Stored.Binary = std::move(Again->Binary);
    return {.Result = std::move(Stored)};
  };
  return throughCache(Context, Handle, keyFor(Handle, *Way, Stored), Finish);
}

std::shared_ptr<TwinProgram> twinsOf(cl_context Context, cl_device_id Handle,
                                     const Artifact &Executable,
                                     const std::string &Options) {
  const std::shared_ptr<Adapter> Way = deviceFor(Handle).Way;
  if (Executable.Twins.Kernels.empty() || !Way || !vectorizes())
    return nullptr;
  auto ThroughCache = [Program = keyFor(Handle, *Way, Executable.Twins)](
                          const std::string &Kernel, const LaunchFacts &For,
                          TwinProgram::Compile Compile) -> Expected<TwinCode> {
    const Cache Store(Program.empty() ? "" : cacheDirectory());
    const std::string Key = digest(encode(Program, Kernel, For.toJSON()));
    if (std::optional<TwinCode> Known = Store.load<TwinCode>(Key))
      return std::move(*Known);
    Expected<TwinCode> Made = Compile();
    if (Made)
      Store.store(Key, *Made);
    return Made;
  };
  // A launch has no way to say that the limit is not a number, but a build has.
  const std::chrono::seconds Limit =
      expectedToOptional(timeLimit()).value_or(std::chrono::seconds());
  return std::make_shared<TwinProgram>(
      Connection{Driver, Context, Handle, Limit, Way->driverOptions()},
      Executable, Options, TwinProgram::Hooks{ThroughCache, report});
}

} // namespace hb::layer
