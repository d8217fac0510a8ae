//===- Fixture.h - An OpenCL application under the layer ------------------===//
//
// The tests call the C API as any program would. The device is PoCL's first,
// or that of the platform whose name contains HALF_BUILTINS_TEST_PLATFORM.
//
//===----------------------------------------------------------------------===//

#ifndef HB_LAYER_FIXTURE_H
#define HB_LAYER_FIXTURE_H

#include "Subjects.h"
#include "opencl/adapters/DeviceQuery.h"
#include "support/Files.h"

#include <gtest/gtest.h>

#include <atomic>
#include <map>
#include <optional>

namespace hb {

inline const std::string Pragma =
    "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";

/// Rounding twice, through float, gets this one wrong.
inline const std::string HalfKernel = Pragma + R"(
kernel void k(global ushort *p) {
  *p = as_ushort(fma(as_half(*p), as_half((ushort)0x00e9),
                     as_half((ushort)0x2ff6)));
})";
constexpr cl_ushort KernelInput = 0x520b, KernelOutput = 0x3001;

inline const std::string FloatKernel =
    "kernel void k(global ushort *p) { *p = sqrt((float)*p); }";

testing::AssertionResult contains(const std::string &Text,
                                  const std::string &Part);

class LayerTest : public testing::Test {
protected:
  void SetUp() override;
  /// Releases what the helpers made, and checks that nothing holds the context.
  void TearDown() override;

  /// Replaces the context. Returns false if the platform lacks those devices.
  bool useDevices(const std::vector<size_t> &Indices);
  void useDevices(const std::vector<cl_device_id> &Handles);
  bool isNVIDIA() const;
  bool isPoclFrontEnd() const { return IsNative && !isNVIDIA(); }

  /// Lasts until the end of the test.
  void setVariable(const std::string &Name, const std::string &Value);
  std::string writeScratch(const std::string &Name, const std::string &Text);

  // The fixture owns the objects that these return.
  cl_program own(cl_program Program);
  cl_program create(const std::string &Source);
  cl_program build(const std::string &Source, const std::string &Options = "");
  cl_program compile(const std::string &Source,
                     const std::string &Options = "");
  cl_program link(const std::vector<cl_program> &Inputs,
                  const char *Options = "", cl_int Expected = CL_SUCCESS);
  cl_program load(const std::vector<std::string> &Binaries,
                  cl_int Expected = CL_SUCCESS);
  cl_kernel kernel(cl_program Program, const char *Name = "k");

  cl_int tryBuild(cl_program Program, const std::string &Options = "");
  /// The log of a build that must fail.
  std::string failureOf(const std::string &Source,
                        const std::string &Options = "");
  std::string log(cl_program Program);
  template <typename T> T buildInfo(cl_program Program, cl_uint Name) {
    return queryValue<T>(clGetProgramBuildInfo, Program, Device, Name);
  }
  std::vector<std::string> binaries(cl_program Program);
  /// Whether the layer, rather than the driver, compiled it.
  bool isOurs(cl_program Program, size_t DeviceIndex = 0);

  struct Launch {
    std::vector<size_t> Global = {1}, Local = {}, Offset = {};
    size_t DeviceIndex = 0;
    cl_int Expected = CL_SUCCESS;
  };
  /// Passes \p Data as the first argument, and returns what became of it.
  std::vector<cl_ushort> run(cl_kernel Kernel, std::vector<cl_ushort> Data,
                             const Launch &Shape);
  cl_ushort run(cl_program Program, cl_ushort Input = KernelInput,
                size_t DeviceIndex = 0);

  std::vector<cl_device_id> PlatformDevices, Devices;
  cl_device_id Device = nullptr;
  cl_context Context = nullptr;
  /// Whether the driver's own front end compiles, and not clang.
  bool IsNative = false;
  std::atomic<bool> HasLaunched = false;
  TempDir Scratch = llvm::cantFail(TempDir::create());

private:
  std::vector<cl_program> Programs;
  std::vector<cl_kernel> Kernels;
  std::map<std::string, std::optional<std::string>> SavedVariables;
};

} // namespace hb

#endif // HB_LAYER_FIXTURE_H
