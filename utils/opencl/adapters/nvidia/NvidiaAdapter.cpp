//===- NvidiaAdapter.cpp - NVIDIA's driver compiles, with our source ------===//
//
// Its front end knows the type half and its operators, but no builtin on it. A
// program gets those that it names as overloads that hold inline PTX, which the
// build wrote from the library's bitcode. The PTX that comes back needs only
// its operators mended. That rests on how the driver writes them, so nothing is
// built until a known kernel has come out exact.
//
//===----------------------------------------------------------------------===//

#include "opencl/adapters/nvidia/NvidiaAdapter.h"

#include "opencl/adapters/nvidia/ExactOperators.h"
#include "opencl/adapters/nvidia/Sections.h"
#include "opencl/adapters/nvidia/SplitHalfPrintf.h"
#include "support/Error.h"
#include "support/Installation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace hb {

std::vector<std::string> NvidiaAdapter::files() const {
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
  const size_t OwnLines = count(Input.Text, '\n');
  Input.Text = withPrelude(Prelude, Input.Text);
  Attempt Done = To.compile(Input, Wanted);
  Done.Log = withUsersLines(Done.Log, count(Input.Text, '\n') - OwnLines);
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

/// OpenCL has this option as a hint, which an implementation may ignore.
constexpr StringLiteral Flush = "-cl-denorms-are-zero";

static std::string withoutFlushing(const BuildOptions &Options) {
  SmallVector<StringRef> Parts;
  StringRef(Options.Text).split(Parts, ' ');
  Parts.erase(std::remove(Parts.begin(), Parts.end(), Flush), Parts.end());
  return join(Parts, " ");
}

static Error unconfirmed(Error Reason) {
  return makeError("cannot make the operators on half exact on this driver: " +
                   toString(std::move(Reason)));
}

static Error confirm(const Connection &To, const std::string &Options) {
  const Attempt Done =
      To.compile({operatorProbe().str(), Options}, Goal::Executable);
  if (Done.Error != CL_SUCCESS)
    return makeError(Done.failure().Log);
  Expected<std::string> Mended =
      withExactOperators(To.binaryOf(Done.Program.get()));
  return Mended ? confirmOperators(*Mended) : Mended.takeError();
}

Expected<NvidiaAdapter::Division>
NvidiaAdapter::probe(const Connection &To) const {
  if (Probed != Division::Unknown)
    return Probed.load();
  // With this option there is most to mend.
  if (!errorToBool(confirm(To, Flush.str())))
    return Probed = Division::Kept;
  if (Error Failure = confirm(To, ""))
    return unconfirmed(std::move(Failure));
  return Probed = Division::Hidden;
}

/// Where floats are flushed, the driver writes .ftz on every cast of a half,
/// and its assembler refuses some. The PTX is there, and the mending cures it.
static bool needsOnlyMending(const Attempt &Done) {
  return Done.Program &&
         StringRef(Done.Log).contains("'.ftz' does not apply to this type");
}

static BuildOutcome outcomeOf(const Connection &To, const Attempt &Done,
                              cl_program_binary_type Type) {
  const bool IsBuilt = Done.Error == CL_SUCCESS;
  if (!IsBuilt && !needsOnlyMending(Done))
    return Done.failure();
  const std::string Given = To.binaryOf(Done.Program.get());
  // These are bitcode, which is mended when it has been linked.
  if (Type != CL_PROGRAM_BINARY_TYPE_EXECUTABLE)
    return {.Log = Done.Log,
            .Result = {.Type = Type, .Objects = {Given}, .IsNative = true}};
  Expected<std::string> Mended = withExactOperators(Given);
  if (!Mended)
    return failure(unconfirmed(Mended.takeError()));
  return {.Log = IsBuilt ? Done.Log : "",
          .Result = {.Type = Type,
                     .Binary = *Mended,
                     .IsNative = true,
                     .Built = IsBuilt ? Done.Program : nullptr,
                     .IsBuiltExact = IsBuilt && *Mended == Given}};
}

BuildOutcome NvidiaAdapter::compile(const Connection &To, const Unit &Input,
                                    Goal Wanted) const {
  Expected<Division> Divides = probe(To);
  if (!Divides)
    return failure(Divides.takeError());
  Unit Whole = Input;
  // An object shows its PTX only when it is too late to compile it again.
  if (*Divides == Division::Hidden && Wanted == Goal::Object)
    Whole.Options = withoutFlushing(Whole.Options);
  Whole.Text = splitPrintf(Input.Text);
  for (Header &Embedded : Whole.Headers)
    Embedded.Text = splitPrintf(Embedded.Text);
  const Words &Used = Input.scan().Used;
  // These are mapped, since a program takes little of them.
  std::vector<std::unique_ptr<MemoryBuffer>> Texts;
  for (const std::string &Path : files()) {
    auto File = MemoryBuffer::getFile(Path);
    if (!File)
      return failure(createFileError(Path, File.getError()));
    Texts.push_back(std::move(*File));
  }
  const StringRef Written = Texts[0]->getBuffer();
  const size_t Start = Written.find(SectionMark);
  std::string Prelude =
      Written.take_front(Start).str() +
      selectSections({Texts[1]->getBuffer(), Written.drop_front(Start)}, Used);
  Attempt Done = compileAfter(Prelude, To, Whole, Wanted);
  // The back end fails on a vector of halves that it loads through a read-only
  // cache, which it does only for pointers that are restricted.
  if (isBackEndFailure(Done)) {
    Prelude += "\n#define restrict\n#define __restrict\n#define __restrict__";
    Done = compileAfter(Prelude, To, Whole, Wanted);
  }
  if (*Divides == Division::Hidden && Whole.Options.has(Flush) &&
      Done.Program && mayHideDivision(To.binaryOf(Done.Program.get()))) {
    Whole.Options = withoutFlushing(Whole.Options);
    Done = compileAfter(Prelude, To, Whole, Wanted);
  }
  if (isBackEndFailure(Done) || (Done.Error != CL_SUCCESS &&
                                 (isCxx(Input) || Used.contain("atomic_half"))))
    return Fallback.rescue(Done.failure(), To, Input, Wanted);
  return outcomeOf(To, Done,
                   Wanted == Goal::Executable
                       ? CL_PROGRAM_BINARY_TYPE_EXECUTABLE
                       : CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
}

BuildOutcome NvidiaAdapter::link(const Connection &To,
                                 const std::vector<std::string> &Objects,
                                 const BuildOptions &Options) const {
  Expected<Division> Divides = probe(To);
  if (!Divides)
    return failure(Divides.takeError());
  return outcomeOf(
      To,
      To.link(Objects, *Divides == Division::Hidden ? withoutFlushing(Options)
                                                    : Options.Text),
      Options.createsLibrary() ? CL_PROGRAM_BINARY_TYPE_LIBRARY
                               : CL_PROGRAM_BINARY_TYPE_EXECUTABLE);
}

} // namespace hb
