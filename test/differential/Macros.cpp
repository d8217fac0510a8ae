//===- Macros.cpp - Every predefined macro --------------------------------===//

#include "Observer.h"

#include "opencl/source/Words.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

#include <set>

using llvm::StringRef;

namespace hb::test {

/// Writes the definition of each name that is a macro into the kernel's buffer.
static std::string kernelFor(const std::set<std::string> &Names) {
  std::string Text = "#define QUOTE(x) #x\n"
                     "#define EXPAND(x) QUOTE((x))\n"
                     "constant char table[] = \"\"\n";
  for (const std::string &Name : Names)
    Text += llvm::formatv(
        "#ifdef {0}\n\"{0} = \" EXPAND({0}) \"\\n\"\n#endif\n", Name);
  return Text + ";\nkernel void k(global char *p) {\n"
                "  for (int i = 0; i < sizeof table; ++i) p[i] = table[i];\n}";
}

static void observe(const Observer &O, const std::string &Candidates,
                    const char *Options) {
  const DeviceDescription &Device = O.Device.Description;
  Words Found(Candidates);
  Found.add(Device.Extensions + " " + Device.Features);
  // These are half's own, differ from run to run, or are no ordinary macros.
  const llvm::Regex Skipped(
      "^([0-9].*|cl_khr_fp16|HALF_.*|M_.*_H|as_half[0-9]*|defined|"
      "__(FILE|FILE_NAME|BASE_FILE|DATE|TIME|TIMESTAMP|VA_ARGS)__|__has_.*)$");
  std::set<std::string> Names;
  for (StringRef Name : Found.All.keys())
    if (!Skipped.match(Name))
      Names.insert(Name.str());

  const cl::Program Program = O.create(kernelFor(Names));
  if (O.build(Program, Options))
    Observer::note(
        StringRef(O.run(Program, std::string(1 << 20, '\0'))).rtrim('\0'));
}

void addMacroScenarios(std::vector<Scenario> &List, StringRef Names) {
  for (const char *Options :
       {"", "-cl-std=CL1.1", "-cl-std=CL1.2", "-cl-std=CL2.0", "-cl-std=CL3.0",
        "-cl-opt-disable", "-cl-fast-relaxed-math", "-cl-finite-math-only"})
    List.push_back({"macros_" + std::to_string(List.size()),
                    [Options, Text = Names.str()](const Observer &O) {
                      observe(O, Text, Options);
                    },
                    *Options == '\0'});
}

} // namespace hb::test
