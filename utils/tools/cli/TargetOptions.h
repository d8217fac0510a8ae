//===- TargetOptions.h - --target and --cpu -------------------------------===//

#ifndef HB_CLI_TARGETOPTIONS_H
#define HB_CLI_TARGETOPTIONS_H

#include "support/Target.h"
#include "tools/cli/Command.h"

namespace hb {

class TargetOptions {
public:
  explicit TargetOptions(Command &Owner)
      : Name("target", llvm::cl::Required, llvm::cl::value_desc("name"),
             llvm::cl::desc("The target; 'half-builtins list' names them"),
             Owner.option()),
        CPU("cpu", llvm::cl::value_desc("name"),
            llvm::cl::desc("The processor, such as gfx90a, sm_86 or znver3"),
            Owner.option()) {}

  /// Fails if the library cannot run on the processor.
  llvm::Expected<Target> get() const;

private:
  llvm::cl::opt<std::string> Name, CPU;
};

} // namespace hb

#endif // HB_CLI_TARGETOPTIONS_H
