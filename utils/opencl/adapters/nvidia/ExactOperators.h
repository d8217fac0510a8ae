//===- ExactOperators.h - Mend the half operators in NVIDIA's PTX ---------===//

#ifndef HB_OPENCL_ADAPTERS_NVIDIA_EXACTOPERATORS_H
#define HB_OPENCL_ADAPTERS_NVIDIA_EXACTOPERATORS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace hb {

/// NVIDIA's front end divides halves approximately, lets the assembler fuse any
/// product with a sum, and flushes subnormal halves together with floats. This
/// changes those instructions' modifiers. It goes by their types, and leaves
/// alone inline assembly and all that is on floats alone. It fails on what is
/// not PTX, and on an instruction on halves that it cannot make exact.
llvm::Expected<std::string> withExactOperators(llvm::StringRef PTX);

/// Whether \p PTX multiplies a half by a float constant and narrows the result.
/// When it flushes denormals, NVVM 20 writes a division by a constant so, which
/// misrounds subnormal quotients and cannot be mended.
bool mayHideDivision(llvm::StringRef PTX);

/// A kernel with each operator on half, and none on float.
llvm::StringRef operatorProbe();

/// Fails unless the mended \p PTX of that kernel has each operator, and only
/// instructions that round correctly.
llvm::Error confirmOperators(llvm::StringRef PTX);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_NVIDIA_EXACTOPERATORS_H
