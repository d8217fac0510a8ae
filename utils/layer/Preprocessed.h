//===- Preprocessed.h - What a preprocessed program reveals ---------------===//

#ifndef HB_LAYER_PREPROCESSED_H
#define HB_LAYER_PREPROCESSED_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace hb::layer {

/// Whether unpreprocessed \p Text could possibly lead to a use of half.
bool mayUseHalf(llvm::StringRef Text);

struct Preprocessed {
  /// Reads the output of Compiler::preprocess.
  explicit Preprocessed(llvm::StringRef Text);

  /// The program's own lines, without directives or blank lines.
  std::string Code;
  /// The names in #include lines, as written.
  std::vector<std::string> Includes;
  bool EnablesExtension = false;

  /// Whether the code needs cl_khr_fp16. Pointers to half, as vload_half takes,
  /// are core OpenCL C.
  bool usesHalf() const;
};

} // namespace hb::layer

#endif // HB_LAYER_PREPROCESSED_H
