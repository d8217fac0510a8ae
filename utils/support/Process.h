//===- Process.h - Running other programs ---------------------------------===//
//
// Programs start from an argument vector, never through a shell. Everything
// here is thread-safe and leaves signal handlers alone, so that it can run
// inside somebody else's process.
//
//===----------------------------------------------------------------------===//

#ifndef HB_SUPPORT_PROCESS_H
#define HB_SUPPORT_PROCESS_H

#include "llvm/Support/Error.h"

#include <chrono>
#include <string>
#include <vector>

namespace hb {

using Arguments = std::vector<std::string>;

struct ProcessOptions {
  /// What the program reads on standard input.
  std::string Input = {};
  /// The contents of files that it can open as attachedFile(0) and so on.
  std::vector<std::string> Files = {};
  /// NAME=VALUE entries that add to, or replace parts of, our environment.
  std::vector<std::string> Environment = {};
  /// The program and its children are killed after this long. Zero: no limit.
  std::chrono::seconds TimeLimit = {};
};

struct ProcessResult {
  int ExitCode = 0;
  std::string Output;
  std::string Errors;
  /// The attached files, as the program left them.
  std::vector<std::string> Files;
};

/// The path by which a program opens one of ProcessOptions::Files.
std::string attachedFile(size_t Index);

/// Runs \p Argv to its end, searching PATH for a name without a slash. It is an
/// error if the program cannot start, dies of a signal or runs out of time.
llvm::Expected<ProcessResult> runProcess(const Arguments &Argv,
                                         const ProcessOptions &Options = {});

/// As runProcess, but a non-zero exit is an error too. Its message is what the
/// program wrote to standard error.
llvm::Expected<ProcessResult> runTool(const Arguments &Argv,
                                      const ProcessOptions &Options = {});

/// As runTool, and so is an empty standard output.
llvm::Expected<ProcessResult> runFilter(const Arguments &Argv,
                                        const ProcessOptions &Options = {});

} // namespace hb

#endif // HB_SUPPORT_PROCESS_H
