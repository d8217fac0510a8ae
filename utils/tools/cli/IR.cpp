//===- IR.cpp - half-builtins ir ------------------------------------------===//

#include "compiler/Compiler.h"
#include "support/Error.h"
#include "support/Installation.h"
#include "tools/cli/Exports.h"
#include "tools/cli/TargetOptions.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace hb;

static Expected<int> run(const Arguments &);
static Command IR("ir", "Print a builtin's IR or assembly", run,
                  R"(Examples:
  half-builtins ir --target amdgcn 'sin(half4)'
  half-builtins ir --target amdgcn --asm --cpu gfx90a 'sin(half4)'
  half-builtins ir --target spirv64 --asm 'fract(half, global half*)'
)");
static TargetOptions ChosenTarget(IR);
static cl::opt<bool>
    Assembly("asm", cl::desc("Print assembly (SPIR-V text for spirv64)"),
             IR.option());
static cl::opt<std::string> Function(cl::Positional, cl::Required,
                                     cl::desc("<signature or symbol>"),
                                     IR.option());

/// Drops what people write in different ways: spaces, and optional words.
static std::string normalized(StringRef Signature) {
  std::string Result;
  while (!Signature.empty()) {
    StringRef Word =
        Signature.take_while([](char C) { return isAlnum(C) || C == '_'; });
    if (Word.empty())
      Word = Signature.take_front();
    Signature = Signature.drop_front(Word.size());
    Word.consume_front("__");
    if (Word != " " && Word != "const" && Word != "volatile" &&
        Word != "private")
      Result += Word;
  }
  return Result;
}

static Expected<std::string> findSymbol(StringRef Wanted, const Target &For) {
  Expected<std::vector<Export>> Exports = readExports(For);
  if (!Exports)
    return Exports.takeError();
  std::string Normalized = normalized(Wanted);
  for (const Export &Candidate : *Exports)
    if (Candidate.Symbol == Wanted ||
        normalized(Candidate.Signature) == Normalized)
      return Candidate.Symbol;

  StringRef Name = Wanted.split('(').first.trim();
  Expected<std::vector<Export>> Overloads = overloadsOf(Name, *Exports);
  if (!Overloads)
    return Overloads.takeError();
  std::string Message = Wanted.contains('(')
                            ? "there is no '" + Wanted.str() + "'"
                            : "'" + Name.str() + "' needs its argument types";
  Message += "; choose from";
  for (const Export &Overload : *Overloads)
    Message += "\n  " + Overload.Signature;
  return makeError(Message);
}

static Expected<int> run(const Arguments &) {
  Expected<Target> For = ChosenTarget.get();
  if (!For)
    return For.takeError();
  Expected<std::string> Symbol = findSymbol(Function, *For);
  if (!Symbol)
    return Symbol.takeError();
  Expected<ProcessResult> Extracted = runLLVMTool(
      "llvm-extract", {"--func=" + *Symbol, "--recursive", "--keep-const-init",
                       "-o", "-", cantFail(findLibrary(*For))});
  if (!Extracted)
    return Extracted.takeError();

  // That keeps every table of the library, and this those that are used.
  Expected<ProcessResult> Pruned =
      runLLVMTool("opt",
                  {"-passes=internalize,globaldce",
                   "-internalize-public-api-list=" + *Symbol, "-o", "-"},
                  {.Input = std::move(Extracted->Output)});
  if (!Pruned)
    return Pruned.takeError();

  Expected<std::string> Text = Compiler{*For}.lower(
      Pruned->Output, Assembly ? OutputKind::Assembly : OutputKind::IR);
  if (!Text)
    return Text.takeError();
  outs() << *Text;
  return EXIT_SUCCESS;
}
