//===- Process.cpp - Running other programs -------------------------------===//
//
// llvm::sys::ExecuteAndWait times out through alarm(), which belongs to the
// whole process, so this file uses POSIX directly.
//
//===----------------------------------------------------------------------===//

#include "toolchain/Process.h"

#include "toolchain/Error.h"
#include "toolchain/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Errno.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <future>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace hb {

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
                             const TempDir &Streams) {
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  auto Redirect = [&](int Descriptor, StringRef Name, int Flags) {
    posix_spawn_file_actions_addopen(&Actions, Descriptor,
                                     Streams.path(Name).c_str(), Flags, 0600);
  };
  Redirect(STDIN_FILENO, "in", O_RDONLY);
  Redirect(STDOUT_FILENO, "out", O_WRONLY | O_CREAT);
  Redirect(STDERR_FILENO, "err", O_WRONLY | O_CREAT);

  // The child must not inherit signals that our host blocks or ignores. With a
  // time limit it leads a process group, so that its children can be killed.
  sigset_t None, All;
  sigemptyset(&None);
  sigfillset(&All);
  posix_spawnattr_t Attributes;
  posix_spawnattr_init(&Attributes);
  posix_spawnattr_setsigmask(&Attributes, &None);
  posix_spawnattr_setsigdefault(&Attributes, &All);
  posix_spawnattr_setflags(
      &Attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                       (Options.TimeLimit.count() ? POSIX_SPAWN_SETPGROUP : 0));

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

/// Waits until \p Child has ended, without reaping it, so that its id cannot
/// pass to another process before the kill. Returns false if it was killed.
static bool endsWithin(pid_t Child, std::chrono::seconds Limit) {
  std::future<void> Ended = std::async(std::launch::async, [Child] {
    siginfo_t Info;
    sys::RetryAfterSignal(-1, waitid, P_PID, Child, &Info, WEXITED | WNOWAIT);
  });
  if (Ended.wait_for(Limit) == std::future_status::ready)
    return true;
  kill(-Child, SIGKILL);
  return false;
}

Expected<ProcessResult> runProcess(const Arguments &Argv,
                                   const ProcessOptions &Options) {
  Expected<TempDir> Streams = TempDir::create();
  if (!Streams)
    return Streams.takeError();
  if (Error Failure = writeFile(Streams->path("in"), Options.Input))
    return Failure;
  Expected<pid_t> Child = spawn(Argv, Options, *Streams);
  if (!Child)
    return Child.takeError();

  bool InTime =
      Options.TimeLimit.count() == 0 || endsWithin(*Child, Options.TimeLimit);
  // In a host that ignores SIGCHLD or reaps every child the status is lost and
  // stays 0. Callers still notice a failure by the missing output file.
  int Status = 0;
  sys::RetryAfterSignal(-1, waitpid, *Child, &Status, 0);
  if (!InTime)
    return makeError("'" + Argv.front() + "' did not finish within " +
                     Twine(Options.TimeLimit.count()) + " s and was stopped");

  ProcessResult Result;
  if (Error Failure = readFile(Streams->path("out")).moveInto(Result.Output))
    return Failure;
  if (Error Failure = readFile(Streams->path("err")).moveInto(Result.Errors))
    return Failure;
  if (WIFSIGNALED(Status))
    return makeError(Result.Errors + "'" + Argv.front() +
                     "' crashed: " + strsignal(WTERMSIG(Status)));
  Result.ExitCode = WEXITSTATUS(Status);
  return Result;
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

} // namespace hb
