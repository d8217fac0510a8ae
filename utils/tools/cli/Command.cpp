//===- Command.cpp - Subcommands of half-builtins -------------------------===//

#include "tools/cli/Command.h"

#include "support/Error.h"
#include "support/Installation.h"
#include "support/Spelling.h"

#include "llvm/Support/FormatVariadic.h"

#include <map>

using namespace llvm;

namespace hb {

// Commands register during static initialization, hence the accessors.
static std::map<std::string, Command *> &commands() {
  static std::map<std::string, Command *> Commands;
  return Commands;
}

static cl::OptionCategory &category() {
  static cl::OptionCategory Category("Options");
  return Category;
}

Command::Command(StringRef Name, StringRef Summary, Handler Run, StringRef Help,
                 bool TakesDashes)
    : SubCommand(Name, Summary), Run(Run), Help(Help),
      TakesDashes(TakesDashes) {
  commands()[Name.str()] = this;
}

void Command::OptionModifier::apply(cl::Option &Option) const {
  Option.addSubCommand(Owner);
  Option.addCategory(category());
}

static void printOverview(raw_ostream &Stream) {
  Stream << "Correctly rounded OpenCL half builtins as LLVM bitcode.\n\n"
            "Usage: half-builtins <command> [options]\n\n";
  for (const auto &[Name, Entry] : commands())
    Stream << formatv("  {0,-9}{1}\n", Name, Entry->getDescription());
  Stream << "\n'half-builtins <command> --help' describes a command; "
            "--version names the release.\n";
}

static Expected<Command *> findCommand(const std::string &Name) {
  if (auto Found = commands().find(Name); Found != commands().end())
    return Found->second;
  if (Name == "verify")
    return makeError(
        "this build has no 'verify'; building it needs the packages "
        "libmpfr-dev, ocl-icd-opencl-dev and opencl-clhpp-headers");
  if (Name == "doctor")
    return makeError("this build has no 'doctor'; building it needs the "
                     "packages ocl-icd-opencl-dev and opencl-clhpp-headers");
  std::vector<std::string> Names;
  for (const auto &Entry : commands())
    Names.push_back(Entry.first);
  return unknownName("command", Name, Names);
}

Expected<int> Command::dispatch(Arguments Argv) {
  if (Argv.size() < 2) {
    printOverview(errs());
    return EXIT_FAILURE;
  }
  if (Argv[1] == "--help" || Argv[1] == "-h" || Argv[1] == "help") {
    printOverview(outs());
    return EXIT_SUCCESS;
  }
  if (Argv[1] == "--version") {
    outs() << "half-builtins " HB_VERSION " (LLVM " << llvmVersion() << ")\n";
    return EXIT_SUCCESS;
  }
  Expected<Command *> Found = findCommand(Argv[1]);
  if (!Found)
    return Found.takeError();
  Command &Chosen = **Found;

  // The parser never sees what follows "--": it would expand @files in it.
  auto Dashes = find(Argv, "--");
  Arguments AfterDashes(Dashes + (Dashes != Argv.end() ? 1 : 0), Argv.end());
  Argv.erase(Dashes, Argv.end());
  if (!AfterDashes.empty() && !Chosen.TakesDashes)
    return makeError("'" + Chosen.getName() + "' takes nothing after '--'");

  std::vector<const char *> Pointers;
  for (const std::string &Argument : Argv)
    Pointers.push_back(Argument.c_str());
  std::string Epilogue = ("\n" + Chosen.Help).str();
  cl::extrahelp Extra(Epilogue);
  cl::HideUnrelatedOptions(category(), Chosen);
  cl::ParseCommandLineOptions(static_cast<int>(Pointers.size()),
                              Pointers.data());
  return Chosen.Run(AfterDashes);
}

} // namespace hb
