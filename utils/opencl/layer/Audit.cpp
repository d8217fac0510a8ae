//===- Audit.cpp - Give a program an OpenCL loader that loads layers ------===//
//
// `half-builtins run` names this library in LD_AUDIT, so the dynamic linker
// asks it about every library that the program loads, however that is found.
// Some OpenCL loaders, such as CUDA's, ignore layers. One of those is replaced
// by another on the machine, or else the user is told.
//
// This runs before the program does, in a namespace of its own, so it keeps to
// the C library.
//
//===----------------------------------------------------------------------===//

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <initializer_list>
#include <link.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

enum class Loader { Absent, IgnoresLayers, LoadsLayers };

/// A loader that loads layers must know the variable that names them.
Loader examine(const char *Path) {
  const int File = open(Path, O_RDONLY | O_CLOEXEC);
  if (File < 0)
    return Loader::Absent;
  struct stat Status = {};
  fstat(File, &Status);
  void *Bytes = mmap(nullptr, Status.st_size, PROT_READ, MAP_PRIVATE, File, 0);
  close(File);
  if (Bytes == MAP_FAILED)
    return Loader::Absent;
  const char Variable[] = "OPENCL_LAYERS";
  const bool Knows =
      memmem(Bytes, Status.st_size, Variable, sizeof Variable) != nullptr;
  munmap(Bytes, Status.st_size);
  return Knows ? Loader::LoadsLayers : Loader::IgnoresLayers;
}

/// Null if the machine has none.
const char *findCapableLoader() {
  if (const char *Chosen = getenv("HALF_BUILTINS_LOADER"); Chosen && *Chosen)
    return examine(Chosen) == Loader::LoadsLayers ? Chosen : nullptr;
  for (const char *Path :
       {"/usr/lib/" HB_MULTIARCH "/libOpenCL.so.1", "/usr/lib64/libOpenCL.so.1",
        "/usr/lib/libOpenCL.so.1", "/usr/local/lib/libOpenCL.so.1"})
    if (examine(Path) == Loader::LoadsLayers)
      return Path;
  return nullptr;
}

/// Python's wheels bundle a loader as libOpenCL-<hash>.so.
bool isLoader(const char *Path) {
  const char *Slash = strrchr(Path, '/');
  return Slash && (strncmp(Slash, "/libOpenCL.so", 13) == 0 ||
                   strncmp(Slash, "/libOpenCL-", 11) == 0);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the dynamic linker names these.
unsigned la_version(unsigned Version) { return Version; }

char *la_objsearch(const char *Path, uintptr_t *, unsigned) {
  if (!isLoader(Path) || examine(Path) != Loader::IgnoresLayers)
    return const_cast<char *>(Path);
  if (const char *Capable = findCapableLoader())
    return const_cast<char *>(Capable);
  dprintf(
      STDERR_FILENO,
      "half-builtins: warning: the program gets no cl_khr_fp16, because its "
      "OpenCL loader %s ignores layers; install the package "
      "ocl-icd-libopencl1, or name another in HALF_BUILTINS_LOADER\n",
      Path);
  return const_cast<char *>(Path);
}
// NOLINTEND(readability-identifier-naming)
