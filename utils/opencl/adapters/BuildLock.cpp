//===- BuildLock.cpp - One build of a program at a time -------------------===//
//
// The lock is a name in Linux's abstract namespace of sockets, which one socket
// can have at a time. Nothing listens on it.
//
//===----------------------------------------------------------------------===//

#include "opencl/adapters/BuildLock.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Support/MD5.h"

#include <cerrno>
#include <sys/socket.h>
#include <sys/un.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono;

namespace hb {

BuildLock::BuildLock(StringRef Program, seconds Patience)
    : Socket(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const std::string Name =
      ("half-builtins-" + Twine(geteuid()) + "-" + Twine(MD5Hash(Program)))
          .str();
  sockaddr_un Address{.sun_family = AF_UNIX, .sun_path = {}};
  Name.copy(Address.sun_path + 1, Name.size());

  const auto Deadline = steady_clock::now() + Patience;
  while (bind(Socket, reinterpret_cast<const sockaddr *>(&Address),
              sizeof Address) != 0) {
    if (errno != EADDRINUSE || steady_clock::now() >= Deadline)
      return;
    std::this_thread::sleep_for(milliseconds(5));
  }
  IsHeld = true;
}

BuildLock::~BuildLock() {
  if (Socket >= 0)
    close(Socket);
}

} // namespace hb
