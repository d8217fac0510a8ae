//===- Process.cpp - Running other programs -------------------------------===//
//
// llvm::sys::ExecuteAndWait times out through alarm(), which belongs to the
// whole process, so this file uses POSIX directly. A child stays in our process
// group and its files are in memory, so nothing is left of it if we are killed.
//
//===----------------------------------------------------------------------===//

#include "support/Process.h"

#include "support/Error.h"
#include "support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <csignal>
#include <cstring>
#include <deque>
#include <fcntl.h>
#include <future>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace hb {
namespace {

/// A file without a name, which becomes one of a child's descriptors.
class MemoryFile {
public:
  /// The descriptor is \p Lowest or above, out of the way of the child's.
  explicit MemoryFile(int Lowest) {
    const int Created = memfd_create("half-builtins", MFD_CLOEXEC);
    if (Created < 0)
      return;
    Descriptor = fcntl(Created, F_DUPFD_CLOEXEC, Lowest);
    close(Created);
  }
  MemoryFile(const MemoryFile &) = delete;
  MemoryFile &operator=(const MemoryFile &) = delete;
  ~MemoryFile() { close(Descriptor); }

  std::string path() const {
    return "/proc/self/fd/" + std::to_string(Descriptor);
  }

  int Descriptor = -1;
};

} // namespace

constexpr int StandardStreams = 3;

std::string attachedFile(size_t Index) {
  return "/proc/self/fd/" + std::to_string(StandardStreams + Index);
}

static std::vector<char *> pointersTo(const std::vector<std::string> &Strings) {
  std::vector<char *> Pointers;
  Pointers.reserve(Strings.size() + 1);
  for (const std::string &String : Strings)
    Pointers.push_back(const_cast<char *>(String.c_str()));
  Pointers.push_back(nullptr);
  return Pointers;
}

static std::vector<std::string>
environmentWith(const std::vector<std::string> &Changes) {
  std::vector<std::string> Entries = Changes;
  for (char **Entry = environ; Entry && *Entry; ++Entry) {
    StringRef Name = StringRef(*Entry).split('=').first;
    if (none_of(Changes, [&](StringRef Change) {
          return Change.split('=').first == Name;
        }))
      Entries.emplace_back(*Entry);
  }
  return Entries;
}

static Expected<pid_t> spawn(const Arguments &Argv,
                             const ProcessOptions &Options,
                             const std::deque<MemoryFile> &Files) {
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  for (size_t I = 0; I != Files.size(); ++I)
    posix_spawn_file_actions_adddup2(&Actions, Files[I].Descriptor, I);

  // The child must not inherit signals that our host blocks or ignores.
  sigset_t None, All;
  sigemptyset(&None);
  sigfillset(&All);
  posix_spawnattr_t Attributes;
  posix_spawnattr_init(&Attributes);
  posix_spawnattr_setsigmask(&Attributes, &None);
  posix_spawnattr_setsigdefault(&Attributes, &All);
  posix_spawnattr_setflags(&Attributes,
                           POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t Child = 0;
  int Code =
      posix_spawnp(&Child, Argv.front().c_str(), &Actions, &Attributes,
                   pointersTo(Argv).data(),
                   pointersTo(environmentWith(Options.Environment)).data());
  posix_spawnattr_destroy(&Attributes);
  posix_spawn_file_actions_destroy(&Actions);
  if (Code != 0)
    return makeError("cannot run '" + Argv.front() +
                     "': " + sys::StrError(Code));
  return Child;
}

/// Kills \p Root and its descendants. Stopped first, it can start no more.
static void killTree(pid_t Root) {
  kill(Root, SIGSTOP);
  const std::string Mark = "\nPPid:\t" + std::to_string(Root) + "\n";
  std::error_code Code;
  for (sys::fs::directory_iterator Entry("/proc", Code), End;
       !Code && Entry != End; Entry.increment(Code)) {
    pid_t Other = 0;
    if (sys::path::filename(Entry->path()).getAsInteger(10, Other))
      continue;
    Expected<std::string> Status = readFile(Entry->path() + "/status");
    if (!errorToBool(Status.takeError()) && StringRef(*Status).contains(Mark))
      killTree(Other);
  }
  kill(Root, SIGKILL);
}

/// Waits until \p Child has ended, without reaping it, so that its id cannot
/// pass to another process before the kill. Returns false if it was killed.
static bool endsWithin(pid_t Child, std::chrono::seconds Limit) {
  std::future<void> Ended = std::async(std::launch::async, [Child] {
    siginfo_t Info;
    sys::RetryAfterSignal(-1, waitid, P_PID, Child, &Info, WEXITED | WNOWAIT);
  });
  if (Ended.wait_for(Limit) == std::future_status::ready)
    return true;
  killTree(Child);
  return false;
}

Expected<ProcessResult> runProcess(const Arguments &Argv,
                                   const ProcessOptions &Options) {
  std::vector<StringRef> Contents = {Options.Input, "", ""};
  Contents.insert(Contents.end(), Options.Files.begin(), Options.Files.end());
  std::deque<MemoryFile> Files;
  for (StringRef Bytes : Contents) {
    if (Files.emplace_back(Contents.size()).Descriptor < 0)
      return makeError("cannot run '" + Argv.front() + "': " + sys::StrError());
    if (Error Failure = writeFile(Files.back().path(), Bytes))
      return Failure;
  }
  Expected<pid_t> Child = spawn(Argv, Options, Files);
  if (!Child)
    return Child.takeError();

  bool InTime =
      Options.TimeLimit.count() == 0 || endsWithin(*Child, Options.TimeLimit);
  // In a host that ignores SIGCHLD or reaps every child the status is lost and
  // stays 0. Callers still notice a failure by the missing output.
  int Status = 0;
  sys::RetryAfterSignal(-1, waitpid, *Child, &Status, 0);
  if (!InTime)
    return makeError("'" + Argv.front() + "' did not finish within " +
                     Twine(Options.TimeLimit.count()) + " s and was stopped");

  std::vector<std::string> Written;
  for (const MemoryFile &File : drop_begin(Files))
    if (Error Failure = readFile(File.path()).moveInto(Written.emplace_back()))
      return Failure;
  if (WIFSIGNALED(Status))
    return makeError(Written[1] + "'" + Argv.front() +
                     "' crashed: " + strsignal(WTERMSIG(Status)));
  return ProcessResult{WEXITSTATUS(Status),
                       std::move(Written[0]),
                       std::move(Written[1]),
                       {Written.begin() + 2, Written.end()}};
}

Expected<ProcessResult> runTool(const Arguments &Argv,
                                const ProcessOptions &Options) {
  Expected<ProcessResult> Result = runProcess(Argv, Options);
  if (!Result || Result->ExitCode == 0)
    return Result;
  if (StringRef Errors = StringRef(Result->Errors).rtrim(); !Errors.empty())
    return makeError(Errors);
  return makeError("'" + Argv.front() + "' failed with exit code " +
                   Twine(Result->ExitCode));
}

Expected<ProcessResult> runFilter(const Arguments &Argv,
                                  const ProcessOptions &Options) {
  Expected<ProcessResult> Result = runTool(Argv, Options);
  if (Result && Result->Output.empty())
    return makeError(Result->Errors + "'" + Argv.front() + "' wrote no output");
  return Result;
}

} // namespace hb
