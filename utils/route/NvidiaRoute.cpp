//===- NvidiaRoute.cpp - NVIDIA's driver compiles, with our source --------===//
//
// Its front end knows the type half and its operators, but no builtin on it. A
// program gets those that it names as overloads that hold inline PTX, which the
// build wrote from the library's bitcode. The PTX that comes back needs only
// its operators mended.
//
//===----------------------------------------------------------------------===//

#include "route/NvidiaRoute.h"

#include "route/ExactOperators.h"
#include "route/Options.h"
#include "route/Sections.h"
#include "route/SplitHalfPrintf.h"
#include "route/Survey.h"
#include "toolchain/Files.h"
#include "toolchain/Installation.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

std::vector<std::string> NvidiaRoute::files() const {
  return {runtimeFile("nvidia.h"), runtimeFile(target().Name + ".h")};
}

/// The driver ignores line markers in its diagnostics, so this takes the first
/// \p Added lines off their numbers.
static std::string withUsersLines(StringRef Log, size_t Added) {
  constexpr StringLiteral Name = "<kernel>:";
  std::string Result;
  for (size_t At = 0; (At = Log.find(Name)) != StringRef::npos;) {
    Result += Log.take_front(At);
    Log = Log.drop_front(At + Name.size());
    size_t Line = 0;
    if (Log.consumeInteger(10, Line))
      Result += Name;
    else
      Result += Line > Added ? Name.str() + utostr(Line - Added)
                             : "<half-builtins>:" + utostr(Line);
  }
  return Result + Log.str();
}

static Attempt compileAfter(StringRef Prelude, const Connection &To, Unit Input,
                            Goal Wanted) {
  Input.Text = withPrelude(Prelude, Input.Text);
  Attempt Done = To.compile(Input, Wanted);
  Done.Log = withUsersLines(Done.Log, count(withPrelude(Prelude, ""), '\n'));
  return Done;
}

/// Whether the program is valid, but has halves in a form that the driver's
/// back end does not know, such as half3 without optimization.
static bool isBackEndFailure(const Attempt &Done) {
  const StringRef Log = Done.Log;
  return Done.Error != CL_SUCCESS &&
         (Log.contains("error: Do not know how") ||
          Log.contains("Error: unsupported operation"));
}

static BuildOutcome outcomeOf(const Connection &To, const Attempt &Done,
                              cl_program_binary_type Type) {
  if (Done.Error != CL_SUCCESS)
    return Done.failure();
  const std::string Given = To.binaryOf(Done.Program.get());
  std::string Mended = withExactOperators(Given);
  if (Type != CL_PROGRAM_BINARY_TYPE_EXECUTABLE)
    return {.Log = Done.Log,
            .Result = {.Type = Type, .Objects = {Mended}, .IsNative = true}};
  return {.Log = Done.Log,
          .Result = {.Type = Type,
                     .Binary = Mended,
                     .IsNative = true,
                     .Built = Done.Program,
                     .IsBuiltExact = Mended == Given}};
}

BuildOutcome NvidiaRoute::compile(const Connection &To, const Unit &Input,
                                  Goal Wanted) const {
  Unit Whole = Input;
  Whole.Text = splitPrintf(Input.Text);
  for (Header &Embedded : Whole.Headers)
    Embedded.Text = splitPrintf(Embedded.Text);
  const Words Used = Survey(Whole).Used;
  std::vector<std::string> Texts;
  for (const std::string &Path : files())
    if (Error Failure = readFile(Path).moveInto(Texts.emplace_back()))
      return failure(std::move(Failure));
  const StringRef Written = Texts[0];
  const size_t Start = Written.find(SectionMark);
  const std::string Prelude =
      Written.take_front(Start).str() +
      selectSections(Texts[1] + Written.drop_front(Start).str(), Used);
  Attempt Done = compileAfter(Prelude, To, Whole, Wanted);
  // The back end fails on a vector of halves that it loads through a read-only
  // cache, which it does only for pointers that are restricted.
  if (isBackEndFailure(Done))
    Done = compileAfter(
        Prelude +
            "\n#define restrict\n#define __restrict\n#define __restrict__",
        To, Whole, Wanted);
  if (isBackEndFailure(Done) || (Done.Error != CL_SUCCESS &&
                                 (isCxx(Input) || Used.contain("atomic_half"))))
    return Fallback.rescue(Done.failure(), To, Input, Wanted);
  return outcomeOf(To, Done,
                   Wanted == Goal::Executable
                       ? CL_PROGRAM_BINARY_TYPE_EXECUTABLE
                       : CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
}

BuildOutcome NvidiaRoute::link(const Connection &To,
                               const std::vector<std::string> &Objects,
                               const std::string &Options) const {
  return outcomeOf(To, To.link(Objects, Options),
                   hasOption(Options, "-create-library")
                       ? CL_PROGRAM_BINARY_TYPE_LIBRARY
                       : CL_PROGRAM_BINARY_TYPE_EXECUTABLE);
}

} // namespace hb
