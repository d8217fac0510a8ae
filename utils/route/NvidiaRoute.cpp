//===- NvidiaRoute.cpp - NVIDIA's driver compiles, with our source --------===//
//
// Its front end knows the type half and its operators, but no builtin on it. A
// program gets those that it names as overloads that hold inline PTX, which the
// build wrote from the library's bitcode.
//
//===----------------------------------------------------------------------===//

#include "route/NvidiaRoute.h"

#include "route/Options.h"
#include "route/Sections.h"
#include "route/Survey.h"
#include "route/WidenPrintf.h"
#include "toolchain/Files.h"
#include "toolchain/Installation.h"

using namespace llvm;

namespace hb {

std::vector<std::string> NvidiaRoute::files() const {
  return {runtimeFile("nvidia.h"), runtimeFile(target().Name + ".h")};
}

static BuildOutcome outcomeOf(const Connection &To, const Attempt &Done,
                              cl_program_binary_type Type) {
  if (Done.Error != CL_SUCCESS)
    return Done.failure();
  Artifact Result{.Type = Type, .IsNative = true};
  if (Type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE) {
    Result.Binary = To.binaryOf(Done.Program.get());
    Result.Built = Done.Program;
  } else {
    Result.Objects = {To.binaryOf(Done.Program.get())};
  }
  return {.Log = Done.Log, .Result = std::move(Result)};
}

BuildOutcome NvidiaRoute::compile(const Connection &To, const Unit &Input,
                                  Goal Wanted) const {
  Unit Whole = Input;
  Whole.Text = widenPrintf(Input.Text);
  for (Header &Embedded : Whole.Headers)
    Embedded.Text = widenPrintf(Embedded.Text);
  const Words Used = Survey(Whole).Used;
  std::vector<std::string> Texts;
  for (const std::string &Path : files())
    if (Error Failure = readFile(Path).moveInto(Texts.emplace_back()))
      return failure(std::move(Failure));
  const StringRef Written = Texts[0];
  const size_t Start = Written.find(SectionMark);
  Whole.Text = withPrelude(
      Written.take_front(Start).str() +
          selectSections(Texts[1] + Written.drop_front(Start).str(), Used),
      Whole.Text);
  const Attempt Done = To.compile(Whole, Wanted);
  if (Done.Error != CL_SUCCESS &&
      (StringRef(Input.Options).contains("-cl-std=CLC++") ||
       Used.contain("atomic_half")))
    return Fallback.compile(To, Input, Wanted);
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
