//===- Translate.cpp - Compiling and linking, through the cache -----------===//

#include "layer/Translate.h"

#include "layer/Archive.h"
#include "layer/Binary.h"
#include "layer/Cache.h"
#include "layer/Settings.h"
#include "route/ClangRoute.h"
#include "route/Survey.h"
#include "toolchain/Installation.h"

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
template <typename... T>
static std::string keyFor(cl_device_id Handle, const Route &Way,
                          const T &...Inputs) {
  std::vector<std::string> Files = {fileIdentity(thisBinary())};
  for (const std::string &Path : Way.files())
    Files.push_back(fileIdentity(Path));
  const Device &For = deviceFor(Handle);
  // PoCL adds this to every program's options.
  return digest(encode(For.identity(), For.Description.Version,
                       For.Description.Extensions, Way.method(),
                       environmentValue("POCL_EXTRA_BUILD_FLAGS"), Files,
                       Inputs...));
}

/// Answers from the cache, or runs \p Work and keeps what it makes. An empty
/// \p Key stands for work that cannot be cached.
static BuildOutcome
throughCache(cl_context Context, cl_device_id Handle,
             function_ref<std::string()> MakeKey,
             function_ref<BuildOutcome(const Connection &)> Work,
             const std::string &Key) {
  const Cache Store(Key.empty() ? "" : cacheDirectory());
  if (std::optional<BuildOutcome> Known = Store.load(Key)) {
    report("found " + Key + " in the cache");
    return std::move(*Known);
  }
  report("compiling " + (Key.empty() ? "a program that is not cached" : Key));
  Expected<std::chrono::seconds> Limit = timeLimit();
  if (!Limit)
    return failure(Limit.takeError());
  BuildOutcome Result = Work({Driver, Context, Handle, *Limit});
  // A header may have been edited in the meantime.
  if (!Result.failed() && MakeKey() == Key)
    Store.store(Key, Result);
  return Result;
}

static BuildOutcome decideAndCompile(const Connection &To, const Route &Way,
                                     const Unit &Input, const Words &Used,
                                     Goal Wanted) {
  auto DriverTakesIt = [&] {
    return To.compile(Input, Wanted).Error == CL_SUCCESS;
  };
  const bool OnlyStores = Used.needHalf() == HalfUse::Storage;
  if (OnlyStores ? DriverTakesIt() : !Way.isNeededBy(To, Input))
    return {.UsesHalf = false};
  BuildOutcome Result = Way.compile(To, Input, Wanted);
  // A program that does not know of the extension may use its names freely.
  if (Result.failed() && !OnlyStores && !Used.contain("cl_khr_fp16") &&
      DriverTakesIt())
    return {.UsesHalf = false};
  return Result;
}

BuildOutcome translate(cl_context Context, cl_device_id Handle,
                       const Unit &Input, Goal Wanted) {
  if (Input.Text.starts_with(PreludeMark))
    return {.UsesHalf = false};
  const Survey Found(Input);
  if (Found.Used.needHalf() == HalfUse::None)
    return {.UsesHalf = false};
  if (Input.Text.size() > SourceLimit)
    return failure("the source is larger than the limit of " +
                   Twine(SourceLimit >> 20) + " MiB");

  const Route &Way = *deviceFor(Handle).Way;
  auto KeyOf = [&](const Survey &S) {
    return S.isVolatile() || !Way.isWorthCaching()
               ? ""
               : keyFor(Handle, Way, Input, S.Files, static_cast<int>(Wanted));
  };
  return throughCache(
      Context, Handle, [&] { return KeyOf(Survey(Input)); },
      [&](const Connection &To) {
        return decideAndCompile(To, Way, Input, Found.Used, Wanted);
      },
      KeyOf(Found));
}

/// The device's route, or clang's for objects that are not \p Native.
static Expected<std::shared_ptr<Route>> routeFor(cl_device_id Handle,
                                                 bool Native) {
  const Device &For = deviceFor(Handle);
  if (For.Way->isNative() == Native)
    return For.Way;
  if (Native)
    return createStringError(
        inconvertibleErrorCode(),
        "this object was compiled by the driver's front end, which the layer "
        "cannot use now");
  Expected<ClangRoute> Portable =
      ClangRoute::choose(For.Description, {.TargetName = chosenTarget()});
  if (!Portable)
    return Portable.takeError();
  return std::make_shared<ClangRoute>(std::move(*Portable));
}

BuildOutcome translateWithClang(cl_context Context, cl_device_id Handle,
                                const Unit &Input, Goal Wanted) {
  Expected<std::shared_ptr<Route>> Way = routeFor(Handle, /*Native=*/false);
  if (!Way)
    return failure(Way.takeError());
  auto Key = [&] {
    const Survey S(SPIRVModule::hasMagic(Input.Text) ? Unit{} : Input);
    return S.isVolatile() ? ""
                          : keyFor(Handle, **Way, Input, S.Files,
                                   static_cast<int>(Wanted));
  };
  return throughCache(
      Context, Handle, Key,
      [&](const Connection &To) { return (*Way)->compile(To, Input, Wanted); },
      Key());
}

BuildOutcome linkObjects(cl_context Context, cl_device_id Handle,
                         const Artifact &Inputs, const std::string &Options) {
  Expected<std::shared_ptr<Route>> Way = routeFor(Handle, Inputs.IsNative);
  if (!Way)
    return failure(Way.takeError());
  const std::string Key = (*Way)->isWorthCaching()
                              ? keyFor(Handle, **Way, Inputs.Objects, Options)
                              : "";
  return throughCache(
      Context, Handle, [&] { return std::string(Key); },
      [&](const Connection &To) {
        return (*Way)->link(To, Inputs.Objects, Options);
      },
      Key);
}

} // namespace hb::layer
