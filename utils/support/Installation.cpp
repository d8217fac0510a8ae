//===- Installation.cpp - Where the bitcode and the tools are -------------===//

#include "support/Installation.h"

#include "support/Compat.h"
#include "support/Error.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

#include <cstdlib>
#include <dlfcn.h>
#include <link.h>

using namespace llvm;

namespace hb {

unsigned llvmVersion() { return LLVM_VERSION_MAJOR; }

std::string environmentValue(const char *Name) {
  const char *Value = std::getenv(Name);
  return Value ? Value : "";
}

static std::string locateThisBinary() {
  Dl_info Info;
  link_map *Map = nullptr;
  dladdr1(reinterpret_cast<void *>(&locateThisBinary), &Info,
          reinterpret_cast<void **>(&Map), RTLD_DL_LINKMAP);
  SmallString<128> Path;
  std::ignore = sys::fs::real_path(
      Map && *Map->l_name ? Map->l_name : "/proc/self/exe", Path);
  return Path.str().str();
}

const std::string &thisBinary() {
  // Resolved once, since a library may be named relative to a working
  // directory that changes later.
  static const auto *Path = new std::string(locateThisBinary());
  return *Path;
}

static std::string prefix() {
  return sys::path::parent_path(sys::path::parent_path(thisBinary())).str();
}

std::string libraryDirectory() {
  std::string Set = environmentValue("HALF_BUILTINS_LIBDIR");
  return Set.empty() ? prefix() + "/lib/half-builtins" : Set;
}

Expected<std::string> findLayer() {
  std::string Path = prefix() + "/lib/libhalf-builtins-layer.so";
  if (sys::fs::exists(Path))
    return Path;
  return makeError("there is no " + Path +
                   "; building it needs the package opencl-c-headers");
}

std::string libraryFile(const Target &T, const std::string &Directory) {
  return Directory + "/" + T.Name + ".bc";
}

Expected<std::string> findLibrary(const Target &T) {
  std::string Path = libraryFile(T);
  if (sys::fs::exists(Path))
    return Path;
  return makeError("the library for " + T.Name +
                   " was not built: there is no " + Path +
                   " (see HALF_BUILTINS_TARGETS)");
}

bool isBuilt(const Target &T) { return sys::fs::exists(libraryFile(T)); }

std::string runtimeFile(const Twine &Name) {
  return (libraryDirectory() + "/runtime/" + Name).str();
}

std::string cacheFolder() {
  SmallString<128> Path(environmentValue("HALF_BUILTINS_CACHE_DIR"));
  if (Path.empty() && sys::path::cache_directory(Path))
    sys::path::append(Path, "half-builtins");
  return Path.str().str();
}

std::string publicHeader(const Twine &Name) {
  return (prefix() + "/include/half-builtins/" + Name).str();
}

std::string deviceLinker() { return prefix() + "/bin/half-builtins-finish"; }

/// Since release 23, libclc is installed among clang's own files.
static std::string libclcDirectoryOfClang() {
  Expected<ProcessResult> Answer =
      runLLVMTool("clang", {"-print-resource-dir"});
  if (errorToBool(Answer.takeError()))
    return "";
  return (StringRef(Answer->Output).trim() + "/lib").str();
}

/// There it is <triple>/libclc.bc, and amdgcn may be called amdgpu. If several
/// triples fit, this takes the first by name.
static std::string libclcByTriple(const std::string &Directory,
                                  const Target &T) {
  std::string First;
  std::error_code Code;
  for (sys::fs::directory_iterator Entry(Directory, Code), End;
       !Code && Entry != End; Entry.increment(Code)) {
    const StringRef Triple = sys::path::filename(Entry->path());
    const bool Fits = T.architecture() == Architecture::NVPTX
                          ? Triple.contains("nvptx64-")
                          : Triple.contains("amdgcn-amd-amdhsa") ||
                                Triple.contains("amdgpu-amd-amdhsa");
    if (std::string Path = Entry->path() + "/libclc.bc";
        Fits && sys::fs::exists(Path) && (First.empty() || Path < First))
      First = Path;
  }
  return First;
}

std::string libclcDirectory() {
  if (std::string Set = environmentValue("HALF_BUILTINS_LIBCLC"); !Set.empty())
    return Set;
  constexpr const char *Usual = "/usr/lib/clc";
  if (sys::fs::exists(Usual))
    return Usual;
  const std::string Clangs = libclcDirectoryOfClang();
  return sys::fs::exists(Clangs) ? Clangs : Usual;
}

Expected<std::string> findLibclc(const Target &T) {
  std::vector<std::string> Names;
  if (T.architecture() == Architecture::NVPTX)
    Names = {"nvptx64--nvidiacl.bc"};
  else if (T.architecture() == Architecture::AMDGCN)
    Names = {"amdgcn-amd-amdhsa.bc", "amdgcn--amdhsa.bc"};
  else
    return makeError("libclc has no bitcode library for " + T.Name);

  const std::string Directory = libclcDirectory();
  const bool IsChosen = !environmentValue("HALF_BUILTINS_LIBCLC").empty();
  for (const std::string &Name : Names)
    if (std::string Path = (Directory + "/" + Twine(Name)).str();
        sys::fs::exists(Path))
      return Path;
  std::string Path = libclcByTriple(Directory, T);
  if (Path.empty() && !IsChosen)
    Path = libclcByTriple(libclcDirectoryOfClang(), T);
  if (!Path.empty())
    return Path;
  return makeError("libclc's " + Names.front() + " is not in " + Directory +
                   "; install the package libclc-" + Twine(llvmVersion()) +
                   " or set HALF_BUILTINS_LIBCLC");
}

static StringRef debianPackage(StringRef Tool) {
  if (Tool == "clang" || Tool == "llvm-spirv")
    return Tool;
  return Tool == "ld.lld" ? "lld" : "llvm";
}

/// As a part of LLVM's own build, we are installed in the same prefix as it.
static std::string llvmDirectory() {
  const std::string Beside = prefix() + "/bin";
  return HB_INSTALLED_WITH_LLVM && sys::fs::exists(Beside + "/clang")
             ? Beside
             : HB_LLVM_BINDIR;
}

Expected<std::string> findTool(StringRef Name) {
  if (std::string Clang = environmentValue("HALF_BUILTINS_CLANG");
      Name == "clang" && !Clang.empty()) {
    ErrorOr<std::string> Path = sys::findProgramByName(Clang);
    if (Path && sys::fs::can_execute(*Path))
      return *Path;
    return makeError("HALF_BUILTINS_CLANG is '" + Clang +
                     "', which is not a program");
  }

  std::string Directory = environmentValue("HALF_BUILTINS_LLVM_BINDIR");
  if (Directory.empty())
    Directory = llvmDirectory();
  std::string Suffix = "-" + std::to_string(llvmVersion());
  std::string Versioned = Name.str() + Suffix;
  for (StringRef Spelling : {Name, StringRef(Versioned)})
    if (auto Path = sys::findProgramByName(Spelling, {Directory}))
      return *Path;
  if (auto Path = sys::findProgramByName(Versioned))
    return *Path;
  return makeError(Name + " for LLVM " + Twine(llvmVersion()) +
                   " is neither in " + Directory +
                   " nor on PATH; install the package " + debianPackage(Name) +
                   Suffix + " or set HALF_BUILTINS_LLVM_BINDIR");
}

Expected<ProcessResult> runLLVMTool(StringRef Name, Arguments Argv,
                                    const ProcessOptions &Options) {
  Expected<std::string> Program = findTool(Name);
  if (!Program)
    return Program.takeError();
  Argv.insert(Argv.begin(), *Program);
  return runFilter(Argv, Options);
}

StringRef spirvTranslator() {
  return compat::HasSPIRVBackEnd ? "llc" : "llvm-spirv";
}

Expected<unsigned> checkClangVersion(const std::string &Clang) {
  Expected<ProcessResult> Result =
      runTool({Clang, "-dumpversion"}, {.TimeLimit = std::chrono::seconds(30)});
  if (!Result)
    return Result.takeError();
  unsigned Major = 0;
  if (StringRef(Result->Output).consumeInteger(10, Major))
    return makeError("'" + Clang + "' does not report a clang version");
  if (Major >= llvmVersion())
    return Major;
  return makeError("'" + Clang + "' is clang " + Twine(Major) +
                   ", which cannot read this library's LLVM " +
                   Twine(llvmVersion()) + " bitcode; use clang " +
                   Twine(llvmVersion()) +
                   ", or build half-builtins with that clang's LLVM_DIR");
}

} // namespace hb
