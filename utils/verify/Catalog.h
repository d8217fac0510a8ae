//===- Catalog.h - The cases that cover the library -----------------------===//

#ifndef HB_VERIFY_CATALOG_H
#define HB_VERIFY_CATALOG_H

#include "verify/Case.h"

#include "llvm/Support/Error.h"

namespace hb {

using Cases = std::vector<Case>;

/// Beyond these magnitudes of n, a result depends only on its sign and parity:
/// 2^41 spans all of half, (1 - 2^-11)^35500 rounds to 0, and the 68200th root
/// of 2^-24 rounds to 1.
constexpr std::pair<const char *, int> ExhaustiveIntLimits[] = {
    {"ldexp", 64}, {"pown", 35500}, {"rootn", 68200}};

/// The rows of builtins.def, with their pointer and scalar-argument overloads.
void addTableCases(Cases &List);
/// convert_*, and the vload_half and vstore_half forms that must agree with it.
void addConversionCases(Cases &List);
/// The addressing of every load and store in every address space.
void addMemoryCases(Cases &List);
/// The geometric functions, select, shuffle and as_*.
void addVectorCases(Cases &List);

/// What the language's operators do with halves.
void addOperatorCases(Cases &List);

/// All of the above.
Cases allCases();

/// Keeps the probes whose function or family matches one of the glob patterns.
/// It is an error if one of them matches nothing.
llvm::Expected<Cases> selectCases(Cases List,
                                  const std::vector<std::string> &Patterns);

/// The cases that have exhaustive inputs, with those inputs.
Cases exhaustiveCases(Cases List);

/// The suffixes of a conversion's name. The first, empty one stands for
/// \p Default.
std::array<std::pair<std::string, Rounding>, 5> roundingModes(Rounding Default);

} // namespace hb

#endif // HB_VERIFY_CATALOG_H
