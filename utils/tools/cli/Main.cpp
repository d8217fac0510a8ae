//===- Main.cpp - The half-builtins program -------------------------------===//

#include "tools/cli/Command.h"

#include "llvm/Support/WithColor.h"

using namespace llvm;

int main(int Argc, char **Argv) {
  Expected<int> ExitCode = hb::Command::dispatch({Argv, Argv + Argc});
  if (ExitCode)
    return *ExitCode;
  std::string Message = toString(ExitCode.takeError());
  // A compiler's diagnostics already say what they are.
  if (!StringRef(Message).contains("error: "))
    WithColor::error(errs(), "half-builtins");
  errs() << Message << '\n';
  return EXIT_FAILURE;
}
