//===- TwinProgram.h - The twins of one executable's kernels --------------===//
//
// A twin is compiled at the first launch that needs it, since only then are the
// local size and the arguments known. Each is a program of its own to the
// driver.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_ADAPTERS_POCL_TWINPROGRAM_H
#define HB_OPENCL_ADAPTERS_POCL_TWINPROGRAM_H

#include "opencl/adapters/Connection.h"
#include "opencl/adapters/pocl/NDRange.h"

#include <functional>
#include <list>
#include <map>
#include <mutex>

namespace hb {

struct TwinCode {
  /// Empty if the kernel is not vectorized.
  std::string Binary;
  /// The LaunchFacts that it needs, as JSON.
  std::string Needs;
  /// How many lanes it has, or why it has none.
  std::string Remark;
};

struct Twin {
  LaunchFacts Needs;
  /// Null if such launches are the scalar kernel's.
  OwnedProgram Program;

  bool serves(const LaunchFacts &L) const {
    return Program ? L.satisfies(Needs) : L.hasBlocksOf(Needs);
  }
};

class TwinProgram {
public:
  using Compile = llvm::function_ref<llvm::Expected<TwinCode>()>;
  struct Hooks {
    /// May answer for a kernel and a launch without compiling.
    std::function<llvm::Expected<TwinCode>(const std::string &,
                                           const LaunchFacts &, Compile)>
        Cache = [](auto &&, auto &&, Compile Do) { return Do(); };
    std::function<void(const llvm::Twine &)> Report = [](auto &&) {};
  };

  /// The driver gets \p Options when it loads a twin. The options of \p To for
  /// the device link are to be the adapter's driverOptions().
  TwinProgram(const Connection &To, const Artifact &Executable,
              std::string Options, Hooks With);

  /// Null if \p Name gets no twins.
  const TwinCandidate *candidate(llvm::StringRef Name) const;

  /// Lasts as long as this does.
  const Twin &twinFor(const TwinCandidate &Kernel, LaunchFacts For);

  const Connection To;
  const DeviceLimits Limits;
  const Hooks With;

private:
  llvm::Expected<std::string> probeDriver() const;
  llvm::Expected<TwinCode> compile(const std::string &Kernel,
                                   const LaunchFacts &For);
  llvm::Expected<Twin> build(const std::string &Kernel, const LaunchFacts &For);

  const TwinSource Source;
  const std::string Options;

  /// Guards the members below.
  std::mutex Mutex;
  std::optional<std::string> DriverBuiltins;
  std::map<const TwinCandidate *, std::list<Twin>> Twins;
};

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_POCL_TWINPROGRAM_H
