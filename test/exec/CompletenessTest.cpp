//===- CompletenessTest.cpp - Our exports against clang's declarations ----===//
//
// opencl-c.h is the yardstick: whatever it declares for a target with half in
// the signature, and the half_* functions, that target's library must define
// under the same mangled name.
//
//===----------------------------------------------------------------------===//

#include "Suite.h"

#include "support/Installation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <future>
#include <set>

using namespace hb;
using namespace hb::test;
using namespace llvm;

namespace {

struct Dialect {
  std::string Version;
  /// Extensions and features that clang knows.
  std::string Enabled;
  /// Those that only the header knows, separated by spaces.
  std::string Macros;
};

std::vector<Dialect> dialects() {
  const std::string Base =
      "-all,+cl_khr_fp16,+cl_khr_fp64,+cl_khr_3d_image_writes";
  const std::string Features =
      Base + ",+cl_khr_subgroups,+__opencl_c_fp64,+__opencl_c_int64,"
             "+__opencl_c_images,+__opencl_c_3d_image_writes,"
             "+__opencl_c_read_write_images,+__opencl_c_subgroups";
  std::string Extensions =
      "__opencl_c_work_group_collective_functions cl_ext_float_atomics "
      "__opencl_c_atomic_order_seq_cst __opencl_c_atomic_scope_device";
  for (const char *Name : {"extended_types", "non_uniform_vote", "ballot",
                           "non_uniform_arithmetic", "shuffle",
                           "shuffle_relative", "clustered_reduce", "rotate"})
    Extensions += std::string(" cl_khr_subgroup_") + Name;
  for (const std::string Space : {"global", "local"})
    for (const char *Kind : {"add", "load_store", "min_max"})
      Extensions += " __opencl_c_ext_fp16_" + Space + "_atomic_" + Kind;

  return {{"CL1.2", Base, ""},
          {"CL2.0", Base + ",+cl_khr_subgroups", ""},
          {"CL3.0", Features, Extensions},
          {"CL3.0", "+all", Extensions}}; // With the generic address space.
}

std::string run(const std::string &Tool, Arguments Argv,
                std::string Input = "") {
  Argv.insert(Argv.begin(), valueOrFail(findTool(Tool)));
  return valueOrFail(runTool(Argv, {.Input = std::move(Input)})).Output;
}

/// Drops the functions that do not concern us, which are nine in ten.
std::string onlyHalfFunctions(StringRef Header) {
  std::string Code;
  for (const StringRef Line : split(Header, '\n'))
    if (!Line.contains("#pragma"))
      Code += Line.str() + "\n";
  const Regex Concerns(
      "[^[:alnum:]_]((atomic_)?half[0-9]*[^[:alnum:]_]|half_)");
  std::string Kept = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
  for (const StringRef Statement : split(Code, ';'))
    if (!Statement.contains("overloadable") ||
        (Statement.contains("half") && Concerns.match(Statement)))
      Kept += Statement.str() + ";";
  return Kept;
}

std::set<std::string> declared(const Target &For, const Dialect &Language) {
  Arguments Common = For.machineFlags();
  append_range(Common, Arguments{"-x", "cl", "-cl-std=" + Language.Version,
                                 "-cl-no-stdinc", "-w", "-Xclang",
                                 "-cl-ext=" + Language.Enabled, "-"});
  Arguments Preprocess = Common;
  append_range(Preprocess, Arguments{"-E", "-P", "-D__IMAGE_SUPPORT__=1"});
  for (const StringRef Macro : split(Language.Macros, ' '))
    if (!Macro.empty())
      Preprocess.push_back("-D" + Macro.str() + "=1");
  const std::string Header =
      run("clang", Preprocess, "#include <opencl-c.h>\n");

  append_range(Common, Arguments{"-fsyntax-only", "-Xclang", "-ast-dump=json"});
  const std::string Tree = run("clang", Common, onlyHalfFunctions(Header));
  std::set<std::string> Symbols;
  for (const StringRef Rest : drop_begin(split(Tree, R"("mangledName": "_Z)")))
    Symbols.insert("_Z" + Rest.split('"').first.str());
  return Symbols;
}

void expectComplete(const Target &For) {
  const std::string Listing =
      run("llvm-nm", {"--defined-only", "--extern-only", "--just-symbol-name",
                      valueOrFail(findLibrary(For))});
  std::set<StringRef> Defined;
  for (const StringRef Symbol : split(Listing, '\n'))
    Defined.insert(Symbol);

  for (const Dialect &Language : dialects()) {
    const std::set<std::string> Declared = declared(For, Language);
    // The generic address space stands for three, which makes for fewer.
    EXPECT_GE(Declared.size(), Language.Version == "CL1.2" ? 2140U : 1800U)
        << For.Name << " " << Language.Version;
    std::vector<std::string> Missing;
    for (const std::string &Symbol : Declared)
      if (!Defined.contains(Symbol))
        Missing.push_back(Symbol);
    EXPECT_TRUE(Missing.empty())
        << For.Name << " lacks " << Missing.size() << " of " << Declared.size()
        << " overloads in " << Language.Version << " with " << Language.Enabled
        << ", such as " << testing::PrintToString(Missing);
  }
}

TEST(Completeness, EveryTargetDefinesWhatClangDeclares) {
  std::vector<std::future<void>> Running;
  for (const std::string &Name : targetNames())
    Running.push_back(std::async(std::launch::async, expectComplete,
                                 valueOrFail(findTarget(Name))));
}

} // namespace
