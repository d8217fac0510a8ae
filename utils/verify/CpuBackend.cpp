//===- CpuBackend.cpp - Running probes without an OpenCL driver -----------===//

#include "verify/Backend.h"
#include "verify/Case.h"
#include "verify/Runner.h"

#include "compiler/Compiler.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Installation.h"
#include "support/Processor.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Program.h"

#include <cfenv>
#include <dlfcn.h>
#include <map>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

using namespace llvm;

namespace hb {
namespace {

constexpr const char *SharedObjectEntry = R"(
void entry(uint, size_t, ARRAYS, local void *) __asm__("entry");
__attribute__((visibility("default")))
void entry(uint probe, size_t items, ARRAYS, local void *l) {
  run_probe(probe, 0, items, a, b, c, r, s, g, l);
}
)";

/// While it lives, this thread reads and writes denormals as zero if asked to,
/// as a runtime's threads would under -cl-denorms-are-zero.
class DenormalMode {
public:
  explicit DenormalMode([[maybe_unused]] bool Flush) {
    std::fegetenv(&Saved);
#ifdef __x86_64__
    constexpr unsigned FlushInputsAndResults = 0x8040;
    if (Flush)
      _mm_setcsr(_mm_getcsr() | FlushInputsAndResults);
#endif
  }
  DenormalMode(const DenormalMode &) = delete;
  DenormalMode &operator=(const DenormalMode &) = delete;
  ~DenormalMode() { std::fesetenv(&Saved); }

private:
  std::fenv_t Saved = {};
};

/// A shared object in this process.
class LoadedProgram : public Program {
public:
  LoadedProgram(void *Handle, bool Flushes)
      : Handle(Handle, dlclose), Flushes(Flushes) {}

  static Expected<std::unique_ptr<Program>> load(StringRef Bytes,
                                                 bool Flushes) {
    Expected<TempDir> Folder = TempDir::create();
    if (!Folder)
      return Folder.takeError();
    Expected<std::string> Path = Folder->write("probes.so", Bytes);
    if (!Path)
      return Path.takeError();
    void *Handle = dlopen(Path->c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!Handle)
      return makeError(dlerror());
    return std::make_unique<LoadedProgram>(Handle, Flushes);
  }

  Error run(const Launch &Work) const override {
    using Entry = void(unsigned, size_t, const void *, const void *,
                       const void *, void *, void *, void *, void *);
    auto *Run = reinterpret_cast<Entry *>(dlsym(Handle.get(), "entry"));
    const Batch &In = Work.Arguments;
    Column Global;
    Column Local;
    Global.reshape(scalar::UChar, Work.ScratchBytes);
    Local.reshape(scalar::UChar, ScratchSize);
    const DenormalMode Mode(Flushes);
    for (const Launch::Call &Call : Work.Calls) {
      Batch &Out = *Call.Results;
      for (size_t I = 0; I < Out.Used; ++I)
        std::memset(Out[I].data(), Unwritten, Out[I].bytes());
      Run(Call.Probe, Call.WorkItems, In[0].data(), In[1].data(), In[2].data(),
          Out[0].data(), Out[1].data(), Global.data(), Local.data());
    }
    return Error::success();
  }

private:
  std::unique_ptr<void, int (*)(void *)> Handle;
  bool Flushes;
};

/// A whole Linux program, which needs no C library and so no sysroot.
/// It reads a memory image, runs the calls that the image lists, and writes the
/// image back. The first words are the size and the number of calls; each call
/// is a probe, a count of work items and the offsets of seven arrays.
constexpr const char *EmulatedEntry = R"(
long system_call(long, long, long, long, long, long, long) __asm__("system_call");
enum { READ = 63, WRITE = 64, EXIT = 93, MMAP = 222 };

static void transfer(long call, long file, long address, long size) {
  for (long done; size > 0; address += done, size -= done)
    if ((done = system_call(file, address, size, 0, 0, 0, call)) <= 0)
      system_call(1, 0, 0, 0, 0, 0, EXIT);
}

void start(void) __asm__("_start");
void start(void) {
  long size;
  transfer(READ, 0, (long)&size, 8);
  long image = system_call(0, size, /*read, write*/ 3, /*anonymous*/ 34, -1, 0, MMAP);
  transfer(READ, 0, image + 8, size - 8);
  global long *call = (global long *)image + 2;
#define AT(k) (global uchar *)(image + call[k])
  for (long left = call[-1]; left > 0; --left, call += 9)
    run_probe(call[0], 0, call[1], AT(2), AT(3), AT(4), AT(5), AT(6), AT(7),
              (local void *)(image + call[8]));
  transfer(WRITE, 1, image, size);
  system_call(0, 0, 0, 0, 0, 0, EXIT);
}
)";

class EmulatedProgram : public Program {
public:
  EmulatedProgram(Arguments Emulator, TempDir Folder)
      : Emulator(std::move(Emulator)), Folder(std::move(Folder)) {}

  static Expected<std::unique_ptr<Program>> link(const Arguments &Emulator,
                                                 StringRef Object) {
    Expected<std::string> Linker = findTool("ld.lld");
    if (!Linker)
      return Linker.takeError();
    Expected<TempDir> Folder = TempDir::create();
    if (!Folder)
      return Folder.takeError();
    Expected<std::string> Path = Folder->write("probes.o", Object);
    if (!Path)
      return Path.takeError();
    if (Error Failure =
            runTool({*Linker, *Path, "-o", Folder->path("probes")}).takeError())
      return Failure;
    return std::make_unique<EmulatedProgram>(Emulator, std::move(*Folder));
  }

  Error run(const Launch &Work) const override {
    std::vector<uint64_t> Header = {0, Work.Calls.size()};
    std::string Image(8 * (2 + (9 * Work.Calls.size())), '\0');
    auto Reserve = [&](size_t Bytes) {
      const size_t Offset = alignTo(Image.size(), 128);
      Image.resize(Offset + Bytes, char(Unwritten));
      return Offset;
    };
    std::vector<uint64_t> In;
    for (const Column &Argument : Work.Arguments.Columns) {
      In.push_back(Reserve(Argument.bytes()));
      std::copy_n(Argument.as<char>(), Argument.bytes(), &Image[In.back()]);
    }
    const size_t Global = Reserve(Work.ScratchBytes);
    const size_t Local = Reserve(ScratchSize);
    std::vector<std::pair<Column *, size_t>> Out;
    for (const Launch::Call &Call : Work.Calls) {
      Header.insert(Header.end(),
                    {Call.Probe, Call.WorkItems, In[0], In[1], In[2]});
      for (Column *Result : {&(*Call.Results)[0], &(*Call.Results)[1]}) {
        Header.push_back(Reserve(Result->bytes()));
        Out.emplace_back(Result, Header.back());
      }
      Header.insert(Header.end(), {Global, Local});
    }
    Header[0] = Image.size();
    std::memcpy(Image.data(), Header.data(), 8 * Header.size());

    Arguments Argv = Emulator;
    Argv.push_back(Folder.path("probes"));
    Expected<ProcessResult> Reply = runTool(Argv, {.Input = std::move(Image)});
    if (!Reply)
      return Reply.takeError();
    for (auto [Result, Offset] : Out)
      Reply->Output.copy(static_cast<char *>(Result->data()), Result->bytes(),
                         Offset);
    return Error::success();
  }

private:
  Arguments Emulator;
  TempDir Folder;
};

std::string processorName() {
  const std::string Name = processorInfo("model name");
  return Name.empty() ? "this processor" : Name;
}

class CpuBackend : public Backend {
public:
  Target For;
  /// The target to generate code for, which for AMDGCN is not \c For.
  Target Host;
  /// Empty if this processor runs the code.
  Arguments Emulator;

  Expected<std::unique_ptr<Program>>
  build(const std::string &Probes, const Arguments &Flags) const override {
    const bool IsEmulated = !Emulator.empty();
    Compiler Tools{For, Flags};
    if (Host.Name != For.Name)
      Tools.DeviceLinkOptions = {"--retarget=" + Host.Triple};
    const std::string Entry =
        IsEmulated ? "__asm__(\".globl system_call\\n system_call: " +
                         join(Runner::of(For).SystemCall, "\\n") + "\");" +
                         EmulatedEntry
                   : SharedObjectEntry;
    Expected<Compiled> Module =
        Tools.compile(Source::text(Probes + Entry), OutputKind::Bitcode);
    if (!Module)
      return Module.takeError();
    Expected<std::string> Code = Compiler{Host, Flags}.lower(
        std::move(Module->Bytes),
        IsEmulated ? OutputKind::Object : OutputKind::SharedObject);
    if (!Code)
      return Code.takeError();
    return IsEmulated ? EmulatedProgram::link(Emulator, *Code)
                      : LoadedProgram::load(
                            *Code, is_contained(Flags, "-cl-denorms-are-zero"));
  }
};

} // namespace

const Runner &Runner::of(const Target &For) {
  static const std::map<std::string, Runner> Runners = {
#include "Runners.inc"
  };
  return Runners.at(For.Name);
}

ExpectedBackend cpuBackend(const Target &For) {
  if (Error Missing = findLibrary(For).takeError())
    return Missing;
  auto Result = std::make_shared<CpuBackend>();
  Result->Name = For.Name;
  Result->For = Result->Host = For;
  Result->Hardware = processorName();
  if (processorRuns(For))
    return Result;

  const Runner &How = Runner::of(For);
  for (const std::string &Name : How.Hosts)
    if (const Target Host = cantFail(findTarget(Name)); processorRuns(Host)) {
      Result->Host = Host;
      Result->Hardware = "IR retargeted to " + Result->Hardware;
      return Result;
    }
  if (How.Emulator.empty())
    return makeError(Result->Hardware + " cannot run " + For.Name);
  Result->Emulator = How.Emulator;
  Result->Hardware = How.Emulator.front();
  if (!sys::findProgramByName(Result->Hardware))
    return makeError(Result->Hardware +
                     " was not found; install the package qemu-user");
  return Result;
}

ExpectedBackend findBackend(const DeviceChoice &Choice) {
  if (Choice.Target.empty())
    return openCLBackend(Choice);
  Expected<Target> For = findTarget(Choice.Target);
  if (!For)
    return For.takeError();
  const bool UsesDriver = Runner::of(*For).RunsOn == Runner::Driver ||
                          (!Choice.Device.empty() && processorRuns(*For));
  return UsesDriver ? openCLBackend(Choice) : cpuBackend(*For);
}

} // namespace hb
