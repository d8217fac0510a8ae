//===- CpuBackend.cpp - Running probes without an OpenCL driver -----------===//

#include "verify/Backend.h"
#include "verify/Case.h"

#include "toolchain/Compiler.h"
#include "toolchain/Error.h"
#include "toolchain/Files.h"
#include "toolchain/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Program.h"

#include <cfenv>
#include <dlfcn.h>
#include <fstream>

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

/// A whole AArch64 Linux program, which needs no C library and so no sysroot.
/// It reads a memory image, runs the calls that the image lists, and writes the
/// image back. The first words are the size and the number of calls; each call
/// is a probe, a count of work items and the offsets of seven arrays.
constexpr const char *AArch64Entry = R"(
__asm__(".globl system_call\n system_call: mov x8, x6\n svc 0\n ret");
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
  EmulatedProgram(std::string Emulator, TempDir Folder)
      : Emulator(std::move(Emulator)), Folder(std::move(Folder)) {}

  static Expected<std::unique_ptr<Program>> link(const std::string &Emulator,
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

    Expected<ProcessResult> Reply =
        runTool({Emulator, Folder.path("probes")}, {.Input = std::move(Image)});
    if (!Reply)
      return Reply.takeError();
    for (auto [Result, Offset] : Out)
      Reply->Output.copy(static_cast<char *>(Result->data()), Result->bytes(),
                         Offset);
    return Error::success();
  }

private:
  std::string Emulator;
  TempDir Folder;
};

bool canRun(const Target &For) {
#ifdef __x86_64__
  if (For.CPU == "x86-64-v4")
    return __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl");
  if (For.CPU == "x86-64-v3")
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  return For.CPU == "x86-64";
#else
  return For.Triple.starts_with("aarch64");
#endif
}

std::string processorName() {
  std::ifstream Info("/proc/cpuinfo");
  for (std::string Line; std::getline(Info, Line);)
    if (Line.starts_with("model name"))
      return StringRef(Line).split(':').second.trim().str();
  return "this processor";
}

/// Removes whatever ties \p IR to its target's code generator.
std::string withoutTarget(std::string IR) {
  for (const std::string Key : {"\"target-cpu\"=\"", "\"target-features\"=\"",
                                "target datalayout = \"", "target triple = \""})
    for (size_t At = 0; (At = IR.find(Key, At)) != std::string::npos;)
      IR.erase(At, IR.find('"', At + Key.size()) + 1 - At);
  return IR;
}

/// AMDGCN's half fma rounds once, but x86's code generator goes through float
/// and rounds twice. Through double, the first rounding never makes a tie.
std::string withExactFma(std::string IR) {
  for (const unsigned Width : AllWidths)
    for (const bool IsVector : {false, true}) {
      const std::string Lanes = std::to_string(Width);
      const std::string Name = IsVector ? "fma.v" + Lanes + "f16(" : "fma.f16(";
      auto TypeOf = [&](const std::string &Element) {
        return IsVector ? "<" + Lanes + " x " + Element + ">" : Element;
      };
      const size_t Declaration =
          IR.find("declare " + TypeOf("half") + " @llvm." + Name);
      if (Declaration == std::string::npos)
        continue;
      IR.replace(
          Declaration, IR.find('\n', Declaration) - Declaration,
          formatv(R"(define internal {0} @exact.{2}{0} %a, {0} %b, {0} %c) {{
  %x = fpext {0} %a to {1}
  %y = fpext {0} %b to {1}
  %z = fpext {0} %c to {1}
  %product = fmul {1} %x, %y
  %sum = fadd {1} %product, %z
  %result = fptrunc {1} %sum to {0}
  ret {0} %result
})",
                  TypeOf("half"), TypeOf("double"), Name)
              .str());
      for (size_t At = 0; (At = IR.find("@llvm." + Name, At)) != IR.npos;)
        IR.replace(At, 5, "@exact");
    }
  return IR;
}

class CpuBackend : public Backend {
public:
  Target For;
  /// The target to generate code for, which for AMDGCN is not \c For.
  Target Host;
  /// Empty if this processor runs the code.
  std::string Emulator;

  Expected<std::unique_ptr<Program>>
  build(const std::string &Probes, const Arguments &Flags) const override {
    const bool IsEmulated = !Emulator.empty();
    Expected<Compiled> IR = Compiler{For, Flags}.compile(
        Source::text(Probes + (IsEmulated ? AArch64Entry : SharedObjectEntry)),
        OutputKind::IR);
    if (!IR)
      return IR.takeError();
    Expected<std::string> Code = Compiler{Host, Flags}.lower(
        Host.Name == For.Name ? IR->Bytes
                              : withExactFma(withoutTarget(IR->Bytes)),
        IsEmulated ? OutputKind::Object : OutputKind::SharedObject);
    if (!Code)
      return Code.takeError();
    return IsEmulated ? EmulatedProgram::link(Emulator, *Code)
                      : LoadedProgram::load(
                            *Code, is_contained(Flags, "-cl-denorms-are-zero"));
  }
};

} // namespace

ExpectedBackend cpuBackend(const Target &For) {
  if (Error Missing = findLibrary(For).takeError())
    return Missing;
  auto Result = std::make_shared<CpuBackend>();
  Result->Name = For.Name;
  Result->For = Result->Host = For;
  // Clang assumes no extension at all for AArch64.
  append_range(Result->For.Flags, Arguments{"-Xclang", "-cl-ext=+cl_khr_fp64"});
  Result->Hardware = processorName();
  if (canRun(For))
    return Result;

  if (For.architecture() == Architecture::AMDGCN) {
    // The last is the highest x86-64 level.
    for (const Target &Host : knownTargets())
      if (canRun(Host))
        Result->Host = Host;
    Result->Hardware = "IR retargeted to " + Result->Hardware;
    return Result;
  }
  if (!For.Triple.starts_with("aarch64"))
    return makeError(Result->Hardware + " cannot run " + For.Name);
  ErrorOr<std::string> Emulator = sys::findProgramByName("qemu-aarch64");
  if (!Emulator)
    return makeError(
        "qemu-aarch64 was not found; install the package qemu-user");
  Result->Emulator = *Emulator;
  Result->Hardware = "qemu-aarch64";
  return Result;
}

ExpectedBackend findBackend(const DeviceChoice &Choice) {
  if (Choice.Target.empty())
    return openCLBackend(Choice);
  Expected<Target> For = findTarget(Choice.Target);
  if (!For)
    return For.takeError();
  const bool NeedsDriver = For->architecture() == Architecture::SPIRV ||
                           For->architecture() == Architecture::NVPTX;
  return NeedsDriver ? openCLBackend(Choice) : cpuBackend(*For);
}

} // namespace hb
