//===- Flags.cpp - half-builtins flags ------------------------------------===//

#include "compiler/Compiler.h"
#include "support/Error.h"
#include "support/Installation.h"
#include "tools/cli/TargetOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace hb;

static Expected<int> run(const Arguments &);
static Command Flags(
    "flags", "Print the clang flags that link the library", run,
    R"(A path with spaces is quoted as both a shell's eval and a response file read it.

Examples:
  clang $(half-builtins flags --target nvptx64 --libclc) -O2 -S kernel.cl
  half-builtins flags --target amdgcn --cpu gfx90a > flags.rsp
  clang @flags.rsp -O2 -c kernel.cl
)");
static TargetOptions ChosenTarget(Flags);
static cl::opt<bool>
    WithLibclc("libclc", cl::desc("Link libclc too, for the rest of OpenCL C"),
               Flags.option());
static cl::opt<bool>
    LinkOnly("link-only",
             cl::desc("Leave out the target's flags, as for CUDA or HIP"),
             Flags.option());
static cl::opt<std::string>
    Clang("clang", cl::value_desc("program"),
          cl::desc("Fail if this clang cannot read the library"),
          Flags.option());

/// With no clang named, the flags are probably meant for the one on PATH.
static void warnAboutDefaultClang() {
  ErrorOr<std::string> Default = sys::findProgramByName("clang");
  if (!Default)
    return;
  if (Error TooOld = checkClangVersion(*Default).takeError())
    WithColor::warning(errs(), "half-builtins")
        << toString(std::move(TooOld)) << '\n';
}

static Expected<int> run(const Arguments &) {
  Compiler Tools;
  if (Error Failure = ChosenTarget.get().moveInto(Tools.For))
    return Failure;
  if (Tools.For.isBeyondClang() && !LinkOnly)
    return makeError("clang " + Twine(llvmVersion()) + " cannot compile for " +
                     Tools.For.CPU + ", and code for an earlier card would " +
                     "run where " + Tools.For.Name + " is not exact; use " +
                     "'half-builtins compile', or --target nvptx64");
  if (WithLibclc)
    if (Error Failure = Tools.addLibclc())
      return Failure;
  Expected<Arguments> Link = Tools.linkFlags();
  if (!Link)
    return Link.takeError();
  if (Clang.empty())
    warnAboutDefaultClang();
  else if (Error TooOld = checkClangVersion(Clang).takeError())
    return TooOld;

  Arguments All = LinkOnly ? Arguments() : Tools.For.openCLFlags();
  append_range(All, *Link);
  interleave(
      All, outs(),
      [](StringRef Flag) { sys::printArg(outs(), Flag, Flag.contains('\'')); },
      " ");
  outs() << '\n';
  return EXIT_SUCCESS;
}
