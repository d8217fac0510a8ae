//===- Command.h - Subcommands of half-builtins ---------------------------===//
//
// A subcommand is one file with a Command and its options at namespace scope:
//
//   static Expected<int> run(const Arguments &AfterDashes);
//   static Command Hello("hello", "Greet", run, "  half-builtins hello\n");
//   static cl::opt<bool> Loud("loud", cl::desc("Shout"), Hello.option());
//
//===----------------------------------------------------------------------===//

#ifndef HB_CLI_COMMAND_H
#define HB_CLI_COMMAND_H

#include "support/Process.h"

#include "llvm/Support/CommandLine.h"

#include <vector>

namespace hb {

class Command : public llvm::cl::SubCommand {
public:
  /// Gets whatever followed "--" and returns the exit code.
  using Handler = llvm::Expected<int> (*)(const Arguments &AfterDashes);

  /// \p Help ends the subcommand's --help. It is an error to give arguments
  /// after "--" unless \p TakesDashes.
  Command(llvm::StringRef Name, llvm::StringRef Summary, Handler Run,
          llvm::StringRef Help, bool TakesDashes = false);

  /// The modifier that makes an llvm::cl option belong to this subcommand.
  struct OptionModifier {
    Command &Owner;
    void apply(llvm::cl::Option &Option) const;
  };
  OptionModifier option() { return {*this}; }

  /// Parses the command line and runs the subcommand that it names.
  static llvm::Expected<int> dispatch(Arguments Argv);

private:
  Handler Run;
  llvm::StringRef Help;
  bool TakesDashes;
};

} // namespace hb

#endif // HB_CLI_COMMAND_H
