//===- RandomKernel.h - Seeded programs with control flow and memory ------===//

#ifndef HB_TEST_EXEC_RANDOMKERNEL_H
#define HB_TEST_EXEC_RANDOMKERNEL_H

#include <string>

namespace hb::test {

/// Defines `half random<Seed>(half x, half y, uint z)`, with loops, branches,
/// arrays and structs. Its result is defined for all arguments, and is the same
/// on every target but for the bits of a NaN.
std::string randomFunction(unsigned Seed);

} // namespace hb::test

#endif // HB_TEST_EXEC_RANDOMKERNEL_H
