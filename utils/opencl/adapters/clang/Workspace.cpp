//===- Workspace.cpp - A program's source as clang takes it ---------------===//

#include "opencl/adapters/clang/Workspace.h"

#include "opencl/adapters/Adapter.h"
#include "support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hb {

/// Clang defines these for SPIR whatever the device has.
constexpr const char *AssumedMacros[] = {
    "cl_ext_float_atomics",
    "cl_khr_extended_bit_ops",
    "cl_khr_integer_dot_product",
    "cl_khr_kernel_clock",
    "cl_khr_subgroup_ballot",
    "cl_khr_subgroup_clustered_reduce",
    "cl_khr_subgroup_extended_types",
    "cl_khr_subgroup_non_uniform_arithmetic",
    "cl_khr_subgroup_non_uniform_vote",
    "cl_khr_subgroup_rotate",
    "cl_khr_subgroup_shuffle",
    "cl_khr_subgroup_shuffle_relative"};
constexpr const char *AssumedFeatures[] = {
    "__opencl_c_atomic_scope_all_devices", "__opencl_c_atomic_scope_device",
    "__opencl_c_work_group_collective_functions"};

/// Makes exactly the macros in \p Present defined, of those and \p Assumed.
static std::string defineOnly(StringRef Present,
                              ArrayRef<const char *> Assumed) {
  std::string Text;
  for (const char *Name : Assumed)
    Text += formatv("#undef {0}\n", Name);
  SmallVector<StringRef> Names;
  SplitString(Present, Names);
  for (StringRef Name : Names)
    if (Name != "cl_khr_fp16")
      Text += formatv("#ifndef {0}\n#define {0} 1\n#endif\n", Name);
  return Text;
}

/// Clang's own header must still see 3.0. See BuildOptions.
constexpr const char *Version31 = "#ifdef __HB_OPENCL_C_3_1\n"
                                  "#undef __OPENCL_C_VERSION__\n"
                                  "#define __OPENCL_C_VERSION__ 310\n"
                                  "#define CL_VERSION_3_1 310\n"
                                  "#endif\n";

static std::string deviceMacros(const DeviceDescription &Device) {
  return "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" +
         defineOnly(Device.Extensions, AssumedMacros) +
         "#if __OPENCL_C_VERSION__ >= 300\n" +
         defineOnly(Device.Features, AssumedFeatures) + "#endif\n" + Version31;
}

Expected<Workspace> Workspace::create(const Unit &Input,
                                      const DeviceDescription &Device) {
  Workspace Result;
  Result.Main = Source::text(withPrelude(deviceMacros(Device), Input.Text));
  if (Input.Headers.empty())
    return Result;

  // The source lies deep enough that "../common.h" stays in the workspace.
  std::string Nest = "program/";
  for (const Header &Embedded : Input.Headers) {
    if (sys::path::is_absolute(Embedded.Name))
      return makeError("the embedded header '" + Embedded.Name +
                       "' needs a relative name");
    while (StringRef(Nest).count('/') <= StringRef(Embedded.Name).count(".."))
      Nest += "program/";
  }

  Expected<TempDir> Directory = TempDir::create();
  if (!Directory)
    return Directory.takeError();
  std::vector<Header> Files = {{"<source>", Result.Main.Text}};
  // Of headers with one name the first counts, so it is written last.
  append_range(Files, reverse(Input.Headers));
  for (const Header &File : Files)
    if (Error Failure =
            Directory->write(Nest + File.Name, File.Text).takeError())
      return Failure;
  Result.Root = Directory->path(Nest);
  Result.Main = Source::file(Result.Root + "<source>");
  Result.Directory.emplace(std::move(*Directory));
  return Result;
}

Arguments Workspace::flags() const {
  // Not every target has a use for every option of OpenCL's.
  Arguments Flags = {"-Wno-unused-command-line-argument"};
  if (Directory)
    append_range(Flags,
                 Arguments{"-I" + Root, "-fmacro-prefix-map=" + Root + "="});
  return Flags;
}

std::string Workspace::withoutPaths(StringRef Text) const {
  if (!Directory)
    return Text.str();
  SmallVector<StringRef> Pieces;
  Text.split(Pieces, Root);
  return join(Pieces, "");
}

} // namespace hb
