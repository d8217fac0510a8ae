//===- ExactOperators.h - Mend the half operators in NVIDIA's PTX ---------===//

#ifndef HB_ROUTE_EXACTOPERATORS_H
#define HB_ROUTE_EXACTOPERATORS_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace hb {

/// NVIDIA's front end divides halves approximately, lets the assembler fuse any
/// product with a sum, and flushes subnormal halves together with floats. This
/// changes those instructions' modifiers, and nothing that is on floats alone.
std::string withExactOperators(llvm::StringRef PTX);

} // namespace hb

#endif // HB_ROUTE_EXACTOPERATORS_H
