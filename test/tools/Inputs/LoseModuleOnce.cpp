// Preloaded into a process, deletes each module in PoCL's cache when it is
// first about to be read, as a process that races with it may.

#include <cstdio>
#include <dlfcn.h>
#include <string>
#include <sys/stat.h>

FILE *fopen(const char *Path, const char *Mode) {
  const std::string Name = Path;
  if (Name.ends_with("/program.bc") &&
      mkdir((Name + ".lost").c_str(), S_IRWXU) == 0 && remove(Path) == 0)
    fprintf(stderr, "lost %s\n", Path);
  return reinterpret_cast<decltype(&fopen)>(dlsym(RTLD_NEXT, "fopen"))(Path,
                                                                       Mode);
}
