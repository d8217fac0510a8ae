//===- Run.cpp - half-builtins run ----------------------------------------===//

#include "support/Error.h"
#include "support/Files.h"
#include "support/Installation.h"
#include "tools/cli/Command.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MD5.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

#include <unistd.h>

using namespace llvm;
using namespace hb;

static Expected<int> run(const Arguments &Program);
static Command
    Run("run", "Run an OpenCL program with cl_khr_fp16 added", run,
        R"(The program and its arguments follow '--'. It runs with the layer in
OPENCL_LAYERS, and its exit status is this command's.

Examples:
  half-builtins run -- clinfo
  half-builtins run --verbose -- python3 model.py --half
)",
        /*TakesDashes=*/true);
static cl::opt<bool>
    KeepNative("keep-native",
               cl::desc("Leave alone the devices that have their own half"),
               Run.option());
static cl::opt<bool>
    Force("force", cl::desc("Serve those even if asked to leave them alone"),
          Run.option());
static cl::opt<bool> RunWithExcess(
    "excess-precision",
    cl::desc("On a CPU, keep chains of half operators in float: faster, but "
             "with other bits"),
    Run.option());
static cl::opt<bool> NoCache("no-cache",
                             cl::desc("Neither read nor write the cache"),
                             Run.option());
static cl::opt<bool>
    Verbose("verbose", cl::desc("Report what the layer does on standard error"),
            Run.option());
static cl::list<std::string> Unquoted(cl::Positional,
                                      cl::desc("-- <program> [arguments]"),
                                      Run.option());

/// OPENCL_LAYERS with ours in it once. Ours goes first, which is next to the
/// driver, so that other layers see the device as the program does.
static Expected<std::string> layerList() {
  Expected<std::string> Layer = findLayer();
  if (!Layer)
    return Layer;
  if (StringRef(*Layer).contains(':'))
    return makeError("OPENCL_LAYERS cannot name a path with a colon: " +
                     *Layer);

  std::string List = *Layer, Present = environmentValue("OPENCL_LAYERS");
  for (StringRef Other : split(Present, ':'))
    if (!Other.empty() &&
        sys::path::filename(Other) != sys::path::filename(*Layer))
      List += (":" + Other).str();
  return List;
}

/// The loader that takes the place of CUDA's does not read OCL_ICD_FILENAMES.
/// So those drivers join the others in a folder, which every loader reads.
static Error keepNamedDrivers() {
  const std::string Named = environmentValue("OCL_ICD_FILENAMES");
  std::string Vendors = environmentValue("OCL_ICD_VENDORS");
  if (Vendors.empty())
    Vendors = "/etc/OpenCL/vendors";
  SmallString<128> Folder(cacheFolder());
  if (Named.empty() || Folder.empty())
    return Error::success();
  if (const std::error_code Failure = sys::fs::make_absolute(Folder))
    return createFileError(Folder, Failure);

  const auto Names = split(Named, ':');
  std::vector<std::string> Drivers(Names.begin(), Names.end());
  std::error_code Code;
  for (sys::fs::directory_iterator File(Vendors, Code), End;
       !Code && File != End; File.increment(Code))
    if (sys::path::extension(File->path()) == ".icd")
      if (Error Failure =
              readFile(File->path()).moveInto(Drivers.emplace_back()))
        return Failure;
  // A driver that is named twice would appear twice.
  StringSet<> Seen;
  erase_if(Drivers, [&](StringRef Driver) {
    return !Seen.insert(Driver.split(".so").first).second;
  });
  sys::path::append(Folder,
                    "vendors-" + utohexstr(MD5Hash(join(Drivers, ":"))));
  if (const std::error_code Failure = sys::fs::create_directories(
          Folder, /*IgnoreExisting=*/true, sys::fs::owner_all))
    return createFileError(Folder, Failure);
  // The program loads every library that the folder names.
  for (const StringRef Path : {Folder.str(), sys::path::parent_path(Folder)})
    if (sys::fs::file_status Status;
        sys::fs::status(Path, Status, /*follow=*/Path != Folder) ||
        !isPrivate(Status))
      return makeError("others can write to '" + Path + "'");
  for (size_t I = 0; I != Drivers.size(); ++I)
    if (Error Failure =
            writeFile((Folder + "/" + Twine(I) + ".icd").str(), Drivers[I]))
      return Failure;
  setenv("OCL_ICD_VENDORS", Folder.c_str(), /*overwrite=*/1);
  return Error::success();
}

static Expected<int> run(const Arguments &AfterDashes) {
  Arguments Program(Unquoted.begin(), Unquoted.end());
  append_range(Program, AfterDashes);
  if (Program.empty())
    return makeError("name a program: half-builtins run -- PROGRAM ARGS");
  Expected<std::string> Layers = layerList();
  if (!Layers)
    return Layers.takeError();

  setenv("OPENCL_LAYERS", Layers->c_str(), /*overwrite=*/1);
  // It sees to it that the program's OpenCL loader loads layers.
  const std::string Audit =
      sys::path::parent_path(cantFail(findLayer())).str() +
      "/libhalf-builtins-audit.so";
  if (std::string Present = environmentValue("LD_AUDIT");
      !is_contained(split(Present, ':'), Audit))
    setenv("LD_AUDIT",
           (Present.empty() ? Audit : Audit + ":" + Present).c_str(),
           /*overwrite=*/1);
  if (Error Failure = keepNamedDrivers())
    WithColor::warning(errs(), "half-builtins")
        << "the drivers in OCL_ICD_FILENAMES may be missed: "
        << toString(std::move(Failure)) << '\n';
  if (KeepNative)
    setenv("HALF_BUILTINS_KEEP_NATIVE", "1", /*overwrite=*/1);
  if (Force)
    setenv("HALF_BUILTINS_FORCE", "1", /*overwrite=*/1);
  if (RunWithExcess)
    setenv("HALF_BUILTINS_EXCESS_PRECISION", "1", /*overwrite=*/1);
  if (NoCache)
    setenv("HALF_BUILTINS_NO_CACHE", "1", /*overwrite=*/1);
  if (Verbose)
    setenv("HALF_BUILTINS_VERBOSE", "1", /*overwrite=*/1);

  std::vector<char *> Argv;
  for (std::string &Argument : Program)
    Argv.push_back(Argument.data());
  Argv.push_back(nullptr);
  execvp(Argv.front(), Argv.data());

  int Code = errno;
  WithColor::error(errs(), "half-builtins")
      << "cannot run '" << Program.front() << "': " << sys::StrError(Code)
      << '\n';
  // As a shell and env(1) report it.
  return Code == ENOENT ? 127 : 126;
}
