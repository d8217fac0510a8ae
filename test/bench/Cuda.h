//===- Cuda.h - The little of CUDA's driver that the benchmark needs ------===//
//
// The driver is loaded at run time, so building needs no CUDA toolkit. What is
// allocated on the device lives as long as the object.
//
//===----------------------------------------------------------------------===//

#ifndef HB_BENCH_CUDA_H
#define HB_BENCH_CUDA_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <functional>
#include <string>
#include <vector>

namespace hb::bench {

/// The first GPU. After a call has failed, later ones do nothing until
/// takeError reports it.
class Cuda {
public:
  using Address = uint64_t;
  using Handle = void *;

  Cuda();
  Cuda(const Cuda &) = delete;
  Cuda &operator=(const Cuda &) = delete;
  ~Cuda();

  llvm::Error takeError();

  std::string describe();
  unsigned multiprocessors();

  Handle loadModule(const std::string &Path);
  /// Null if the module has no such kernel.
  Handle findKernel(Handle Module, const std::string &Name);

  Address allocate(size_t Size);
  void zero(Address To, size_t Size);
  void upload(Address To, llvm::ArrayRef<char> Bytes);
  std::vector<char> download(Address From, size_t Size);

  /// These two only enqueue their work.
  void copy(Address To, Address From, size_t Size);
  void launch(Handle Kernel, unsigned Blocks, unsigned Threads,
              void **Arguments);

  /// The seconds of the fastest of several runs of what each job enqueues. The
  /// jobs take turns, and the device is never left waiting for the host.
  std::vector<double> fastestTimes(llvm::ArrayRef<std::function<void()>> Jobs,
                                   unsigned Repetitions);

private:
  template <typename... Ts> int tryCall(const char *Name, Ts... Arguments);
  template <typename... Ts> void call(const char *Name, Ts... Arguments);

  void *Driver;
  Handle Context = nullptr;
  int Device = 0;
  std::string Failure;
};

} // namespace hb::bench

#endif // HB_BENCH_CUDA_H
