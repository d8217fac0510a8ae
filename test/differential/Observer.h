//===- Observer.h - One side of a differential test -----------------------===//
//
// A scenario uses OpenCL, and prints all that it can observe. It runs twice, in
// processes of their own: on the bare driver, and under the layer with a half
// kernel added to every program. The two transcripts must be the same.
//
//===----------------------------------------------------------------------===//

#ifndef HB_TEST_DIFFERENTIAL_OBSERVER_H
#define HB_TEST_DIFFERENTIAL_OBSERVER_H

#include "opencl/host/OpenCL.h"

#include "llvm/Support/Regex.h"

#include <functional>

namespace hb::test {

class Observer {
public:
  Observer(const OpenCLDevice &Device, bool AddsHalf);

  /// Prints one line of the transcript.
  static void note(const llvm::Twine &Line);

  /// \p Text and then a kernel `h`, which is in half on one side only.
  cl::Program create(const std::string &Text) const;
  cl::Program createAsItIs(const std::string &Text) const;

  /// Notes the result, and the log. Null options are not empty ones.
  bool build(const cl::Program &Program, const char *Options = "") const;
  void noteBuild(const llvm::Twine &Call, cl_int Error,
                 cl_program Program) const;

  /// Runs `kernel void k(global T *)` on one work-item, and returns the data.
  std::string run(const cl::Program &Program, std::string Data) const;

  /// Notes the error and the bytes that a clGet*Info gives.
  template <typename Function, typename... Keys>
  static void noteQuery(const llvm::Twine &What, Function Query, Keys... Key) {
    std::string Bytes(size_t(1) << 14, '\0');
    size_t Size = 0;
    const cl_int Error = Query(Key..., Bytes.size(), Bytes.data(), &Size);
    Bytes.resize(Error == CL_SUCCESS ? Size : 0);
    note(What + ": " + llvm::Twine(Error) + " " + escaped(Bytes));
  }

  static std::string escaped(llvm::StringRef Bytes);

  const OpenCLDevice Device;
  const cl::Context Context;
  const cl::CommandQueue Queue;

private:
  bool AddsHalf;
};

struct Scenario {
  std::string Name;
  std::function<void(const Observer &)> Run;
  /// Whether it is part of every run, rather than of a seeded sample.
  bool IsAlwaysRun = false;
};

/// \p Header is the text of clang's opencl-c.h. The declarations that \p
/// LeftOut matches are not called.
void addBuiltinScenarios(std::vector<Scenario> &List, llvm::StringRef Header,
                         const llvm::Regex &LeftOut, unsigned Seed);
/// \p Names has every word that may be a macro.
void addMacroScenarios(std::vector<Scenario> &List, llvm::StringRef Names);
void addProgramScenarios(std::vector<Scenario> &List);

} // namespace hb::test

#endif // HB_TEST_DIFFERENTIAL_OBSERVER_H
