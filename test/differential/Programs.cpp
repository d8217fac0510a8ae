//===- Programs.cpp - The language, options, queries and linking ----------===//

#include "Observer.h"

#include "llvm/ADT/StringExtras.h"

using llvm::Twine;

namespace hb::test {

static void noteResults(const Observer &O, const cl::Program &Program) {
  std::vector<float> Data(32, 8);
  Data[1] = 1e-39F;
  Data[2] = 0.1F;
  Data[3] = -0.0F;
  Observer::note(llvm::toHex(O.run(
      Program, {reinterpret_cast<char *>(Data.data()), Data.size() * 4})));
}

static void buildAndRun(const Observer &O, const std::string &Text,
                        const char *Options = "") {
  if (const cl::Program Program = O.create(Text); O.build(Program, Options))
    noteResults(O, Program);
}

/// Programs that depend on whose compiler it is.
static void observeLanguage(const Observer &O) {
  buildAndRun(O, R"(
float sqrtf(float x) { return x * 100; }
inline float twice(float x) { return x + x; }
typedef struct { char Tag; double Value; float3 Lanes; } Mixed;
constant float Table[] = {1, 2, 3};
kernel void k(global float *p) {
  vstore16(cbrt(vload16(1, p)), 1, p);
  p[4] = sqrtf(4) + twice(Table[(int)p[0] % 3]) + sizeof(Mixed) + __LINE__;
  p[5] = half_exp(p[2]) + native_sin(p[2]);
#if __OPENCL_C_VERSION__ >= 200
  p[6] = get_global_linear_id() + sizeof(atomic_int);
#endif
})");
  for (const char *Arguments :
       {R"("%v4hhd %v2hd\n", (char4)(1, 2, 3, 4), (short2)(5, 6))",
        R"("%v16hlf\n", (float16)p[0])", R"("%v8ld\n", (long8)7)",
        R"("%s %5.2f\n", "half day", p[2])"})
    buildAndRun(O, "kernel void k(global float *p) { printf(" +
                       std::string(Arguments) + "); }");
  for (const char *Faulty :
       {"kernel void k(global float *p) { *p = absent; }",
        "#warning careful\nkernel void k(global float *p) {}",
        "float absent(void);\nkernel void k(global float *p) { *p = absent(); "
        "}",
        "#include \"absent.h\""})
    buildAndRun(O, Faulty);
}

/// Each result changes with some option.
constexpr const char *Sensitive = R"(
#ifndef VALUE
#define VALUE 0
#endif
kernel void k(global float *p) {
  p[4] = p[1] * p[0];
  p[5] = p[2] * p[2] - 0.01f;
  p[6] = p[3] + 0.0f;
  p[7] = p[0] / 3 + sqrt(p[2]) / p[2];
  p[8] = (p[2] + 1e8f) - 1e8f;
  p[9] = sizeof(1.0) + VALUE;
  p[10] = isnan(p[3] / p[3]);
  int unused;
})";

static void noteProgram(const Observer &O, cl_program Program) {
  cl_device_id Device = O.Device.Handle();
  for (const cl_program_info Name :
       {CL_PROGRAM_NUM_DEVICES, CL_PROGRAM_NUM_KERNELS, CL_PROGRAM_KERNEL_NAMES,
        CL_PROGRAM_IL, CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT,
        CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT, 0})
    Observer::noteQuery("program " + Twine::utohexstr(Name), clGetProgramInfo,
                        Program, Name);
  for (const cl_program_build_info Name :
       {CL_PROGRAM_BUILD_STATUS, CL_PROGRAM_BUILD_OPTIONS,
        CL_PROGRAM_BINARY_TYPE, CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE, 0})
    Observer::noteQuery("build " + Twine::utohexstr(Name),
                        clGetProgramBuildInfo, Program, Device, Name);
}

static void noteKernel(const Observer &O, cl_program Program, const char *Name,
                       bool IsReloaded = false) {
  cl_int Error = CL_SUCCESS;
  const cl::Kernel Kernel(clCreateKernel(Program, Name, &Error));
  Observer::note("kernel " + Twine(Name) + ": " + Twine(Error));
  if (!Kernel())
    return;
  for (const cl_kernel_info Key :
       {CL_KERNEL_FUNCTION_NAME, CL_KERNEL_NUM_ARGS, CL_KERNEL_REFERENCE_COUNT,
        CL_KERNEL_ATTRIBUTES, 0})
    Observer::noteQuery("info " + Twine::utohexstr(Key), clGetKernelInfo,
                        Kernel(), Key);
  for (cl_uint Key = CL_KERNEL_WORK_GROUP_SIZE;
       Key <= CL_KERNEL_GLOBAL_WORK_SIZE; ++Key)
    // For a binary, PoCL 7.1 may answer 0. The manual lists this difference.
    if (!IsReloaded || Key != CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE)
      Observer::noteQuery("group " + Twine::utohexstr(Key),
                          clGetKernelWorkGroupInfo, Kernel(), O.Device.Handle(),
                          Key);
  for (cl_uint I = 0; I <= Kernel.getInfo<CL_KERNEL_NUM_ARGS>(); ++I)
    for (cl_uint Key = CL_KERNEL_ARG_ADDRESS_QUALIFIER;
         Key <= CL_KERNEL_ARG_NAME; ++Key)
      Observer::noteQuery("argument " + Twine(I) + " " + Twine::utohexstr(Key),
                          clGetKernelArgInfo, Kernel(), I, Key);
}

static cl::Program reloaded(const Observer &O, const cl::Program &Program) {
  return {O.Context, {O.Device.Handle}, Program.getInfo<CL_PROGRAM_BINARIES>()};
}

static void observeQueries(const Observer &O, const char *Options) {
  const cl::Program Program = O.create(R"(
typedef struct { int A; char B; } Pair;
__attribute__((reqd_work_group_size(2, 1, 1), work_group_size_hint(4, 2, 1),
               vec_type_hint(uint4)))
kernel void first(global const float *restrict In, volatile local uint *Tally,
                  constant Pair *Table, Pair Value, ulong3 Lanes,
                  write_only image2d_t Picture, sampler_t Sampler) {
  local float Tile[16];
  Tile[get_local_id(0)] = *In;
  barrier(CLK_LOCAL_MEM_FENCE);
  *Tally = Tile[1];
}
__attribute__((vec_type_hint(float))) kernel void second(int x) {})");
  auto NoteAll = [&](const cl::Program &Subject) {
    noteProgram(O, Subject());
    for (const char *Name : {"first", "second", "absent"})
      noteKernel(O, Subject(), Name, Subject() != Program());
  };
  NoteAll(Program);
  if (!O.build(Program, Options))
    return;
  NoteAll(Program);
  const cl::Program Again = reloaded(O, Program);
  O.build(Again, Options);
  NoteAll(Again);
}

static void observeDevice(const Observer &O) {
  // Those about half, IL and handles, and what the machine has free.
  constexpr cl_device_info Skipped[] = {CL_DEVICE_EXTENSIONS,
                                        CL_DEVICE_EXTENSIONS_WITH_VERSION,
                                        CL_DEVICE_HALF_FP_CONFIG,
                                        CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF,
                                        CL_DEVICE_PLATFORM,
                                        CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF,
                                        CL_DEVICE_GLOBAL_MEM_SIZE,
                                        CL_DEVICE_MAX_MEM_ALLOC_SIZE,
                                        CL_DEVICE_MAX_CLOCK_FREQUENCY,
                                        CL_DEVICE_IL_VERSION};
  for (cl_device_info Name = CL_DEVICE_TYPE; Name != 0x1080; ++Name)
    if (!llvm::is_contained(Skipped, Name) &&
        // Records of a name and a version have bytes that mean nothing.
        Name != CL_DEVICE_ILS_WITH_VERSION &&
        Name != CL_DEVICE_OPENCL_C_FEATURES &&
        Name != CL_DEVICE_OPENCL_C_ALL_VERSIONS &&
        Name != CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION)
      Observer::noteQuery(Twine::utohexstr(Name), clGetDeviceInfo,
                          O.Device.Handle(), Name);
  Observer::note(O.Device.Description.Features);
}

static cl::Program compile(const Observer &O, cl::Program Program,
                           const char *Options) {
  const cl::Program Header = O.createAsItIs("#define FACTOR 3\n");
  const char *Name = "lib/factor.h";
  O.noteBuild("compile " + Twine(Options),
              clCompileProgram(Program(), 0, nullptr, Options, 1, &Header(),
                               &Name, nullptr, nullptr),
              Program());
  return Program;
}

static cl::Program link(const Observer &O,
                        const std::vector<cl::Program> &Inputs,
                        const char *Options, bool Runs = true) {
  std::vector<cl_program> Handles;
  Handles.reserve(Inputs.size());
  for (const cl::Program &Input : Inputs)
    Handles.push_back(Input());
  cl_int Error = CL_SUCCESS;
  cl::Program Linked(clLinkProgram(O.Context(), 0, nullptr, Options,
                                   Handles.size(), Handles.data(), nullptr,
                                   nullptr, &Error));
  O.noteBuild("link " + Twine(Options), Error, Linked());
  if (Error != CL_SUCCESS)
    return Linked;
  noteProgram(O, Linked());
  if (Runs) {
    noteKernel(O, Linked(), "k");
    noteResults(O, Linked);
  }
  return Linked;
}

static void observeLinking(const Observer &O, const char *Options,
                           bool TriesEveryOption) {
  const cl::Program Caller = compile(O, O.create(R"(
float16 scale(float16);
inline float twice(float x) { return x + x; }
__attribute__((reqd_work_group_size(1, 1, 1))) kernel void k(global float *p) {
  vstore16(scale(vload16(0, p)) + twice(p[1]), 1, p);
})"),
                                     Options);
  const cl::Program Callee =
      compile(O,
              O.createAsItIs("#include \"lib/factor.h\"\n"
                             "float16 scale(float16 x) { return x * FACTOR; }"),
              Options);
  noteProgram(O, Caller());
  link(O, {Caller, Callee}, "");
  link(O, {Caller}, "");
  link(O, {Caller, Caller, Callee}, "");
  link(O, {Caller, O.createAsItIs("int x;")}, "");
  link(O, {reloaded(O, Caller), reloaded(O, Callee)}, "-cl-kernel-arg-info");
  if (!TriesEveryOption)
    return;
  link(O, {link(O, {Caller}, "-create-library", false), Callee}, "");
  link(O, {Caller, link(O, {Callee}, "-create-library", false)}, "");
  for (const char *Linker :
       {"-cl-fast-relaxed-math", "-cl-denorms-are-zero", "-cl-no-signed-zeros",
        "-cl-unsafe-math-optimizations", "-cl-finite-math-only", "-DX", "-bad",
        "-enable-link-options"})
    link(O, {Caller, Callee}, Linker);
  link(O, {Caller}, "-create-library -enable-link-options", false);
}

void addProgramScenarios(std::vector<Scenario> &List) {
  auto Add = [&](const char *Kind, bool IsAlwaysRun, auto Run) {
    List.push_back({Kind + std::to_string(List.size()), Run, IsAlwaysRun});
  };
  Add("language_", true, observeLanguage);
  Add("device_", true, observeDevice);
  // The layer's manual lists what differs under -cl-std=CLC++, and under the
  // linker's options in a build.
  for (const char *Options : {"-Werror -cl-denorms-are-zero",
                              "-cl-denorms-are-zero",
                              "-cl-single-precision-constant",
                              "-cl-fp32-correctly-rounded-divide-sqrt",
                              "-cl-opt-disable",
                              "-cl-mad-enable",
                              "-cl-no-signed-zeros",
                              "-cl-unsafe-math-optimizations",
                              "-cl-finite-math-only",
                              "-cl-fast-relaxed-math",
                              "-cl-uniform-work-group-size",
                              "-cl-no-subgroup-ifp",
                              "-cl-strict-aliasing",
                              "-cl-kernel-arg-info",
                              "-g",
                              "-w",
                              "-Werror",
                              "-cl-std=CL1.0",
                              "-cl-std=CL1.1",
                              "-cl-std=CL1.2",
                              "-cl-std=CL2.0",
                              "-cl-std=CL3.0",
                              "-cl-std=CL9",
                              "-DVALUE=2",
                              "-D VALUE=3 -I /nowhere",
                              "-DVALUE=\"1 + 1\"",
                              "-UVALUE",
                              "-Dn=1 -Df=2 -Dtype=3 -Dspace=4",
                              "-O3",
                              "-bad",
                              "-x spir",
                              "-Wall",
                              "-cl-nv-verbose",
                              "-cl-nv-maxrregcount=32",
                              "-D",
                              "-cl-no-stdinc"})
    Add("options_", llvm::StringRef(Options).contains("-Werror -"),
        [Options](const Observer &O) { buildAndRun(O, Sensitive, Options); });
  for (const char *Options :
       {"-cl-kernel-arg-info", "", static_cast<const char *>(nullptr)})
    Add("queries_", Options && *Options,
        [Options](const Observer &O) { observeQueries(O, Options); });
  for (const char *Options : {"-cl-opt-disable", "", "-cl-fast-relaxed-math"})
    Add("linking_", Options == llvm::StringRef("-cl-opt-disable"),
        [Options](const Observer &O) {
          observeLinking(O, Options, /*TriesEveryOption=*/*Options == '\0');
        });
}

} // namespace hb::test
