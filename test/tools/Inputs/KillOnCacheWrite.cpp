// Preloaded into a process, kills it half way through writing a cache entry.

#include <csignal>
#include <cstring>
#include <sys/syscall.h>
#include <unistd.h>

ssize_t write(int Descriptor, const void *Bytes, size_t Size) {
  constexpr char Start[] = "half-builtins ";
  bool IsEntry = Size > sizeof Start && !memcmp(Bytes, Start, sizeof Start - 1);
  long Written =
      syscall(SYS_write, Descriptor, Bytes, IsEntry ? Size / 2 : Size);
  if (IsEntry)
    raise(SIGKILL);
  return Written;
}
