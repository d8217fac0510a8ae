//===- Fixture.cpp - An OpenCL application under the layer ----------------===//

#include "Fixture.h"

#include "opencl/adapters/Adapter.h"
#include "opencl/host/Loader.h"
#include "support/Installation.h"

namespace hb {

testing::AssertionResult contains(const std::string &Text,
                                  const std::string &Part) {
  if (Text.find(Part) != std::string::npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no '" << Part << "' in:\n" << Text;
}

static std::vector<cl_device_id> findDevices() {
  std::string Wanted = environmentValue("HALF_BUILTINS_TEST_PLATFORM");
  std::vector<cl_platform_id> Platforms(16);
  std::vector<cl_device_id> Devices(16);
  cl_uint Count = 0;
  clGetPlatformIDs(Platforms.size(), Platforms.data(), &Count);
  Platforms.resize(std::exchange(Count, 0));
  for (cl_platform_id Platform : Platforms)
    if (contains(queryString(clGetPlatformInfo, Platform, CL_PLATFORM_NAME),
                 Wanted.empty() ? "Portable Computing Language" : Wanted))
      clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, Devices.size(),
                     Devices.data(), &Count);
  Devices.resize(Count);
  return Devices;
}

void LayerTest::SetUp() {
  // The first test to come makes the layer keep its sample of PoCL's bitcode.
  setVariable("HALF_BUILTINS_CACHE_DIR", Scratch.path("sample"));
  PlatformDevices = findDevices();
  ASSERT_TRUE(useDevices(std::vector<size_t>{0}))
      << "no OpenCL device; install the package pocl-opencl-icd";

  static const DeviceDescription First = describeDevice(Device);
  auto Way = Adapter::choose(
      First, {.TargetName = environmentValue("HALF_BUILTINS_TARGET")});
  std::string Extensions =
      queryString(clGetDeviceInfo, Device, CL_DEVICE_EXTENSIONS);
  setVariable("HALF_BUILTINS_CACHE_DIR", Scratch.path("cache"));
  if (Way) {
    IsNative = (*Way)->isNative();
    ASSERT_TRUE(contains(Extensions, "cl_khr_fp16"))
        << "the layer is not loaded: OPENCL_LAYERS must name it, and the "
           "OpenCL loader must support layers";
    if (!IsNative && environmentValue("HALF_BUILTINS_TARGET") != "spirv64" &&
        !test::isLeftOut("pocl-front-end"))
      FAIL() << test::missing("pocl-front-end",
                              "the layer cannot use this driver's front end");
    return;
  }
  // All that the layer can do for this device is to say why it cannot help.
  std::string Reason = toString(Way.takeError());
  ASSERT_TRUE(contains(Reason, "cannot read bitcode from LLVM"));
  ASSERT_FALSE(contains(Extensions, "fp16"));
  ASSERT_TRUE(contains(failureOf(HalfKernel), Reason));
  HB_LACKS("pocl", Reason);
}

void LayerTest::TearDown() {
  for (cl_kernel Kernel : Kernels)
    EXPECT_EQ(clReleaseKernel(Kernel), CL_SUCCESS);
  for (cl_program Program : Programs)
    EXPECT_EQ(clReleaseProgram(Program), CL_SUCCESS);
  // A driver lets go of a finished launch in its own time.
  if (Context && !HasLaunched) {
    EXPECT_EQ(queryValue<cl_uint>(clGetContextInfo, Context,
                                  CL_CONTEXT_REFERENCE_COUNT),
              1U);
  }
  if (Context)
    clReleaseContext(Context);
  for (const auto &[Name, Value] : SavedVariables)
    Value ? setenv(Name.c_str(), Value->c_str(), 1) : unsetenv(Name.c_str());
}

bool LayerTest::useDevices(const std::vector<size_t> &Indices) {
  std::vector<cl_device_id> Handles;
  for (size_t Index : Indices) {
    if (Index >= PlatformDevices.size())
      return false;
    Handles.push_back(PlatformDevices[Index]);
  }
  useDevices(Handles);
  return true;
}

void LayerTest::useDevices(const std::vector<cl_device_id> &Handles) {
  Devices = Handles;
  Device = Devices.front();
  cl_context Old = std::exchange(
      Context, clCreateContext(nullptr, Devices.size(), Devices.data(), nullptr,
                               nullptr, nullptr));
  EXPECT_NE(Context, nullptr);
  if (Old)
    clReleaseContext(Old);
}

bool LayerTest::isNVIDIA() const {
  return describeDevice(Device, clGetDeviceInfo, clGetPlatformInfo)
             .ComputeCapability != 0;
}

void LayerTest::setVariable(const std::string &Name, const std::string &Value) {
  const char *Old = getenv(Name.c_str());
  SavedVariables.try_emplace(Name, Old ? std::optional<std::string>(Old)
                                       : std::nullopt);
  setenv(Name.c_str(), Value.c_str(), 1);
}

std::string LayerTest::writeScratch(const std::string &Name,
                                    const std::string &Text) {
  return llvm::cantFail(Scratch.write(Name, Text));
}

cl_program LayerTest::own(cl_program Program) {
  if (Program)
    Programs.push_back(Program);
  return Program;
}

cl_program LayerTest::create(const std::string &Source) {
  const char *Text = Source.c_str();
  return own(clCreateProgramWithSource(Context, 1, &Text, nullptr, nullptr));
}

cl_int LayerTest::tryBuild(cl_program Program, const std::string &Options) {
  return clBuildProgram(Program, 0, nullptr, Options.c_str(), nullptr, nullptr);
}

cl_program LayerTest::build(const std::string &Source,
                            const std::string &Options) {
  cl_program Program = create(Source);
  EXPECT_EQ(tryBuild(Program, Options), CL_SUCCESS) << Options << log(Program);
  return Program;
}

std::string LayerTest::failureOf(const std::string &Source,
                                 const std::string &Options) {
  cl_program Program = create(Source);
  EXPECT_EQ(tryBuild(Program, Options), CL_BUILD_PROGRAM_FAILURE);
  EXPECT_EQ(buildInfo<cl_build_status>(Program, CL_PROGRAM_BUILD_STATUS),
            CL_BUILD_ERROR);
  return log(Program);
}

cl_program LayerTest::compile(const std::string &Source,
                              const std::string &Options) {
  cl_program Program = create(Source);
  EXPECT_EQ(clCompileProgram(Program, 0, nullptr, Options.c_str(), 0, nullptr,
                             nullptr, nullptr, nullptr),
            CL_SUCCESS)
      << log(Program);
  return Program;
}

cl_program LayerTest::link(const std::vector<cl_program> &Inputs,
                           const char *Options, cl_int Expected) {
  cl_int Error = 1;
  cl_program Program =
      own(clLinkProgram(Context, 0, nullptr, Options, Inputs.size(),
                        Inputs.data(), nullptr, nullptr, &Error));
  EXPECT_EQ(Error, Expected) << (Program ? log(Program) : "");
  return Program;
}

cl_program LayerTest::load(const std::vector<std::string> &Binaries,
                           cl_int Expected) {
  std::vector<size_t> Sizes;
  std::vector<const unsigned char *> Pointers;
  for (llvm::StringRef Binary : Binaries) {
    Sizes.push_back(Binary.size());
    Pointers.push_back(Binary.bytes_begin());
  }
  std::vector<cl_int> Statuses(Binaries.size(), 1);
  cl_int Error = 1;
  cl_program Program = own(clCreateProgramWithBinary(
      Context, Sizes.size(), Devices.data(), Sizes.data(), Pointers.data(),
      Statuses.data(), &Error));
  EXPECT_EQ(Error, Expected);
  EXPECT_EQ(Statuses.front(), Expected);
  return Program;
}

cl_kernel LayerTest::kernel(cl_program Program, const char *Name) {
  cl_int Error = 1;
  cl_kernel Kernel = clCreateKernel(Program, Name, &Error);
  EXPECT_EQ(Error, CL_SUCCESS);
  if (Kernel)
    Kernels.push_back(Kernel);
  return Kernel;
}

std::string LayerTest::log(cl_program Program) {
  return queryString(clGetProgramBuildInfo, Program, Device,
                     CL_PROGRAM_BUILD_LOG);
}

std::vector<std::string> LayerTest::binaries(cl_program Program) {
  std::vector<std::string> Binaries;
  for (size_t Size :
       queryArray<size_t>(clGetProgramInfo, Program, CL_PROGRAM_BINARY_SIZES))
    Binaries.emplace_back(Size, '\0');
  std::vector<char *> Pointers(Binaries.size());
  std::ranges::transform(Binaries, Pointers.begin(),
                         [](std::string &Binary) { return Binary.data(); });
  EXPECT_EQ(clGetProgramInfo(Program, CL_PROGRAM_BINARIES,
                             Pointers.size() * sizeof(char *),
                             static_cast<void *>(Pointers.data()), nullptr),
            CL_SUCCESS);
  return Binaries;
}

bool LayerTest::isOurs(cl_program Program, size_t DeviceIndex) {
  return binaries(Program).at(DeviceIndex).starts_with("half-builtins");
}

std::vector<cl_ushort> LayerTest::run(cl_kernel Kernel,
                                      std::vector<cl_ushort> Data,
                                      const Launch &Shape) {
  HasLaunched = true;
  size_t Size = Data.size() * sizeof(cl_ushort);
  cl_command_queue Queue = clCreateCommandQueueWithProperties(
      Context, Devices[Shape.DeviceIndex], nullptr, nullptr);
  cl_mem Buffer =
      clCreateBuffer(Context, CL_MEM_COPY_HOST_PTR, Size, Data.data(), nullptr);
  EXPECT_EQ(clSetKernelArg(Kernel, 0, sizeof(cl_mem),
                           static_cast<const void *>(&Buffer)),
            CL_SUCCESS);
  EXPECT_EQ(clEnqueueNDRangeKernel(Queue, Kernel, Shape.Global.size(),
                                   Shape.Offset.data(), Shape.Global.data(),
                                   Shape.Local.data(), 0, nullptr, nullptr),
            Shape.Expected);
  EXPECT_EQ(clEnqueueReadBuffer(Queue, Buffer, CL_TRUE, 0, Size, Data.data(), 0,
                                nullptr, nullptr),
            CL_SUCCESS);
  clReleaseMemObject(Buffer);
  clReleaseCommandQueue(Queue);
  return Data;
}

cl_ushort LayerTest::run(cl_program Program, cl_ushort Input,
                         size_t DeviceIndex) {
  cl_kernel Kernel = clCreateKernel(Program, "k", nullptr);
  if (!Kernel) {
    ADD_FAILURE() << "the program has no kernel k";
    return 0;
  }
  cl_ushort Output = run(Kernel, {Input}, {.DeviceIndex = DeviceIndex}).front();
  clReleaseKernel(Kernel);
  return Output;
}

} // namespace hb
