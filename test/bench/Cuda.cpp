//===- Cuda.cpp - The little of CUDA's driver that the benchmark needs ----===//

#include "bench/Cuda.h"

#include "support/Error.h"

#include <dlfcn.h>

#include <cmath>
#include <utility>

using namespace llvm;

namespace hb::bench {

/// The arguments must have exactly the types that cuda.h declares.
template <typename... Ts> int Cuda::tryCall(const char *Name, Ts... Arguments) {
  constexpr int NotFound = 500;
  auto *Function =
      reinterpret_cast<int (*)(Ts...)>(Driver ? dlsym(Driver, Name) : nullptr);
  return Function ? Function(Arguments...) : NotFound;
}

template <typename... Ts> void Cuda::call(const char *Name, Ts... Arguments) {
  if (!Failure.empty())
    return;
  if (int Status = tryCall(Name, Arguments...)) {
    const char *Text = nullptr;
    tryCall("cuGetErrorString", Status, &Text);
    Failure = std::string(Name) + ": " + (Text ? Text : "unknown error");
  }
}

Cuda::Cuda() : Driver(dlopen("libcuda.so.1", RTLD_LAZY)) {
  if (!Driver)
    Failure = "there is no NVIDIA driver (libcuda.so.1)";
  call("cuInit", 0U);
  call("cuDeviceGet", &Device, 0);
  call("cuCtxCreate_v2", &Context, 0U, Device);
}

Cuda::~Cuda() {
  if (Context)
    tryCall("cuCtxDestroy_v2", Context);
}

Error Cuda::takeError() {
  return Failure.empty() ? Error::success()
                         : makeError(std::exchange(Failure, ""));
}

std::string Cuda::describe() {
  char Name[256] = {};
  int Version = 0;
  call("cuDeviceGetName", &Name[0], int(sizeof(Name)), Device);
  call("cuDriverGetVersion", &Version);
  return (Twine(&Name[0]) + ", " + Twine(multiprocessors()) +
          " multiprocessors, driver for CUDA " + Twine(Version / 1000) + "." +
          Twine(Version % 1000 / 10))
      .str();
}

unsigned Cuda::multiprocessors() {
  constexpr int MultiprocessorCount = 16;
  int Count = 0;
  call("cuDeviceGetAttribute", &Count, MultiprocessorCount, Device);
  return Count;
}

Cuda::Handle Cuda::loadModule(const std::string &Path) {
  Handle Module = nullptr;
  call("cuModuleLoad", &Module, Path.c_str());
  return Module;
}

Cuda::Handle Cuda::findKernel(Handle Module, const std::string &Name) {
  Handle Kernel = nullptr;
  int Status = tryCall("cuModuleGetFunction", &Kernel, Module, Name.c_str());
  return Status == 0 ? Kernel : nullptr;
}

Cuda::Address Cuda::allocate(size_t Size) {
  Address Start = 0;
  call("cuMemAlloc_v2", &Start, Size);
  return Start;
}

void Cuda::zero(Address To, size_t Size) {
  call("cuMemsetD8_v2", To, uint8_t(0), Size);
}

void Cuda::upload(Address To, ArrayRef<char> Bytes) {
  call("cuMemcpyHtoD_v2", To, Bytes.data(), Bytes.size());
}

std::vector<char> Cuda::download(Address From, size_t Size) {
  std::vector<char> Bytes(Size);
  call("cuMemcpyDtoH_v2", Bytes.data(), From, Size);
  return Bytes;
}

void Cuda::copy(Address To, Address From, size_t Size) {
  call("cuMemcpyDtoDAsync_v2", To, From, Size, Handle());
}

void Cuda::launch(Handle Kernel, unsigned Blocks, unsigned Threads,
                  void **Arguments) {
  call("cuLaunchKernel", Kernel, Blocks, 1U, 1U, Threads, 1U, 1U,
       /*sharedMemBytes=*/0U, Handle(), Arguments, Handle());
}

std::vector<double> Cuda::fastestTimes(ArrayRef<std::function<void()>> Jobs,
                                       unsigned Repetitions) {
  std::vector<Handle> Events((Jobs.size() * Repetitions) + 1);
  for (Handle &Event : Events)
    call("cuEventCreate", &Event, 0U);

  // An untimed turn loads the kernels and lets the host get ahead.
  for (const auto &Job : Jobs)
    Job();
  call("cuEventRecord", Events[0], Handle());
  for (size_t I = 1; I != Events.size(); ++I) {
    Jobs[(I - 1) % Jobs.size()]();
    call("cuEventRecord", Events[I], Handle());
  }
  call("cuEventSynchronize", Events.back());

  std::vector<double> Seconds(Jobs.size(), HUGE_VAL);
  for (size_t I = 1; I != Events.size(); ++I) {
    float Milliseconds = HUGE_VALF;
    call("cuEventElapsedTime", &Milliseconds, Events[I - 1], Events[I]);
    double &Least = Seconds[(I - 1) % Jobs.size()];
    Least = std::min(Least, Milliseconds / 1e3);
  }
  for (Handle Event : Events)
    call("cuEventDestroy_v2", Event);
  return Seconds;
}

} // namespace hb::bench
