//===- PoclNames.h - Between PoCL's symbols and the library's -------------===//

#ifndef HB_PASSES_POCL_POCLNAMES_H
#define HB_PASSES_POCL_POCLNAMES_H

#include "passes/Support.h"

namespace hb {

/// The symbol by which a program from PoCL's front end calls \p Builtin.
std::string poclSymbol(const Mangled &Builtin);

} // namespace hb

#endif // HB_PASSES_POCL_POCLNAMES_H
