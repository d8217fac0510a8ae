//===- Translate.cpp - Compiling and linking, through the cache -----------===//

#include "layer/Translate.h"

#include "layer/Archive.h"
#include "layer/Cache.h"
#include "layer/Options.h"
#include "layer/Preprocessed.h"
#include "layer/Settings.h"
#include "toolchain/Error.h"
#include "toolchain/Installation.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb::layer {

Outcome failure(const Twine &Reason) {
  std::string Log = Reason.str() + "\n";
  // A compiler's diagnostics already say what they are.
  if (!StringRef(Log).contains("error: "))
    Log.insert(0, "half-builtins: error: ");
  return {.Log = Log};
}

Outcome invalidOption(const std::string &Option) {
  Outcome Result = failure("invalid option " + Option);
  Result.HasInvalidOptions = true;
  return Result;
}

static std::string identityOf(Expected<std::string> Path) {
  return errorToBool(Path.takeError()) ? "" : fileIdentity(*Path);
}

/// A cache key for \p Inputs that covers the device and the tools as well.
template <typename... T>
static std::string keyFor(const Device &For, const T &...Inputs) {
  const Compiler &Tools = For.Way->Tools;
  std::vector<std::string> Files = {fileIdentity(thisBinary()),
                                    identityOf(findTool("clang")),
                                    identityOf(findLibrary(Tools.For))};
  if (For.Way->Form == OutputKind::SPIRV)
    Files.push_back(identityOf(findTool(spirvTranslator())));
  if (Tools.CompleteWithLibclc)
    Files.push_back(identityOf(findLibclc(Tools.For)));
  for (const std::string &Library : Tools.Libraries)
    Files.push_back(fileIdentity(Library));
  return digest(encode(For.identity(), Tools.Flags, Files, Inputs...));
}

static Expected<Outcome> makeExecutable(const Route &Way, Compiled Module) {
  Artifact Result{.Type = CL_PROGRAM_BINARY_TYPE_EXECUTABLE,
                  .IsSPIRV = Way.Form == OutputKind::SPIRV,
                  .Kernels = ir::kernels(Module.Bytes)};
  if (Error Failure =
          Way.lower(std::move(Module.Bytes)).moveInto(Result.Binary))
    return Failure;
  return Outcome{.Log = std::move(Module.Log), .Result = std::move(Result)};
}

/// Explains a failure that comes from a clang too old for the library.
static Outcome explain(Error Failure) {
  Outcome Result = failure(toString(std::move(Failure)));
  if (StringRef(Result.Log).contains("Producer: 'LLVM"))
    if (Error TooOld = checkClangVersion(cantFail(findTool("clang"))))
      return failure(toString(std::move(TooOld)));
  return Result;
}

namespace {

/// One translation that the cache could not answer.
class Translation {
public:
  Translation(const Device &For, const Unit &Input, const BuildOptions &Options,
              Goal Wanted)
      : For(For), Input(Input), Options(Options), Wanted(Wanted),
        Way(*For.Way) {}

  Outcome run();

  /// Set if the outcome may be cached.
  std::optional<std::vector<Dependency>> Dependencies;

private:
  Expected<Outcome> runIn(const Workspace &Files);
  Expected<bool> examine(const Workspace &Files);
  Expected<Outcome> compile(const Workspace &Files);

  const Device &For;
  const Unit &Input;
  const BuildOptions &Options;
  Goal Wanted;
  Route Way;
  bool KnownToUseHalf = false;
};

} // namespace

Outcome Translation::run() {
  Expected<Workspace> Files =
      Input.Text.size() <= SourceLimit
          ? Workspace::create(Input, For.Description)
          : makeError("the source is larger than the limit of " +
                      Twine(SourceLimit >> 20) + " MiB");
  bool HasFiles = static_cast<bool>(Files);
  Expected<Outcome> Done = HasFiles ? runIn(*Files) : Files.takeError();
  if (!Done)
    Dependencies.reset();
  Outcome Result = Done ? std::move(*Done) : explain(Done.takeError());
  if (HasFiles)
    Result.Log = Files->withoutPaths(Result.Log);
  // When even the preprocessor fails, a program that does not ask for the
  // extension is no worse off for the layer: the driver gets to try.
  if (Result.failed() && !KnownToUseHalf && Wanted != Goal::LinkPartner)
    Result.UsesHalf = StringRef(Input.Text).contains("cl_khr_fp16");
  return Result;
}

Expected<Outcome> Translation::runIn(const Workspace &Files) {
  if (Error Failure = timeLimit().moveInto(Way.Tools.TimeLimit))
    return Failure;
  append_range(Way.Tools.Flags, Files.flags());
  append_range(Way.Tools.Flags, Options.Clang);
  Way.Tools.Flags.emplace_back("-I.");

  if (Error Failure = examine(Files).moveInto(KnownToUseHalf))
    return Failure;
  if (!KnownToUseHalf && Wanted != Goal::LinkPartner)
    return Outcome{.UsesHalf = false};
  if (!Options.Invalid.empty())
    return invalidOption(Options.Invalid);
  return compile(Files);
}

/// Finds the dependencies, and whether the program uses half.
Expected<bool> Translation::examine(const Workspace &Files) {
  auto Start = std::chrono::system_clock::now();
  Expected<std::string> Text = Way.Tools.preprocess(Files.source());
  if (!Text)
    return Text.takeError();
  Preprocessed With(*Text);
  if (!isVolatile(encode(Input))) {
    std::vector<std::string> Directories = Options.IncludeDirectories;
    Directories.emplace_back(".");
    Dependencies = findDependencies(With.Includes, Directories, Start);
  }
  // A driver warns about the pragma, which -Werror would make fatal.
  if (With.usesHalf() ||
      (With.EnablesExtension && is_contained(Options.Clang, "-Werror")))
    return true;

  // The program may still test the macro that the device now promises.
  Compiler Plain = Way.Tools;
  append_range(Plain.Flags, Arguments{"-Ucl_khr_fp16", "-w"});
  Text = Plain.preprocess(Files.source());
  return errorToBool(Text.takeError()) || Preprocessed(*Text).Code != With.Code;
}

Expected<Outcome> Translation::compile(const Workspace &Files) {
  Compiler &Tools = Way.Tools;
  if (Wanted == Goal::Executable) {
    // Drivers define a function that is only ever declared inline.
    Tools.Flags.emplace_back("-fgnu89-inline");
  } else {
    Tools.WithLibrary = Tools.CompleteWithLibclc = false;
    Tools.Libraries.clear();
  }
  Expected<Compiled> Module = Tools.compile(Files.source(), OutputKind::IR);
  if (!Module)
    return Module.takeError();
  Module->Bytes = Files.withoutPaths(Module->Bytes);
  if (Wanted == Goal::Executable)
    return makeExecutable(Way, std::move(*Module));

  Expected<std::string> Bitcode =
      Tools.lower(std::move(Module->Bytes), OutputKind::Bitcode);
  if (!Bitcode)
    return Bitcode.takeError();
  return Outcome{.Log = std::move(Module->Log),
                 .Result = {.Type = CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT,
                            .Objects = {std::move(*Bitcode)}}};
}

Outcome translate(const Device &For, const Unit &Input, Goal Wanted) {
  if (Wanted != Goal::LinkPartner && !mayUseHalf(Input.Text) &&
      !mayUseHalf(Input.Options))
    return {.UsesHalf = false};

  Cache Store(cacheDirectory());
  std::string Key = keyFor(For, Input, static_cast<int>(Wanted));
  if (std::optional<Outcome> Known = Store.load(Key)) {
    report("found " + Key + " in the cache");
    return std::move(*Known);
  }
  report("running clang for " + Key);
  BuildOptions Options = parseCompilerOptions(Input.Options);
  Translation Work(For, Input, Options, Wanted);
  Outcome Result = Work.run();
  if (Work.Dependencies && !Result.failed())
    Store.store(Key, Result, *Work.Dependencies);
  return Result;
}

static Expected<Outcome> runLinker(Route Way,
                                   const std::vector<std::string> &Objects) {
  if (Error Failure = timeLimit().moveInto(Way.Tools.TimeLimit))
    return Failure;
  Expected<TempDir> Directory = TempDir::create();
  if (!Directory)
    return Directory.takeError();
  for (const std::string &Bitcode : Objects) {
    Expected<std::string> Path = Directory->write(
        std::to_string(Way.Tools.Objects.size()) + ".bc", Bitcode);
    if (!Path)
      return Path.takeError();
    Way.Tools.Objects.push_back(std::move(*Path));
  }
  // clang links the objects into an empty program, and optimizes the whole.
  Expected<Compiled> Module =
      Way.Tools.compile(Source::text(""), OutputKind::IR);
  if (!Module)
    return Module.takeError();
  return makeExecutable(Way, std::move(*Module));
}

Outcome linkObjects(const Device &For,
                    const std::vector<std::string> &Objects) {
  Cache Store(cacheDirectory());
  std::string Key = keyFor(For, Objects);
  if (std::optional<Outcome> Known = Store.load(Key))
    return std::move(*Known);
  Expected<Outcome> Result = runLinker(*For.Way, Objects);
  if (!Result)
    return explain(Result.takeError());
  Store.store(Key, *Result, {});
  return std::move(*Result);
}

} // namespace hb::layer
