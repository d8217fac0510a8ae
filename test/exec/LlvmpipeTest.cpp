//===- LlvmpipeTest.cpp - The library with its fma in double --------------===//
//
// On llvmpipe, a function of one half rounds each fma twice. This is the proof
// that no result changes, and it has to be run again for any new constant.
//
//===----------------------------------------------------------------------===//

#include "Suite.h"

#include "Subjects.h"

using namespace hb;
using namespace hb::test;

namespace {

TEST(Llvmpipe, GetsEveryFunctionOfOneHalfRight) {
  if (!llvm::is_contained(targetNames(), "spirv64"))
    GTEST_SKIP() << "spirv64 is not among the targets";
  DeviceChoice Choice = choiceFor("spirv64");
  Choice.AsForLlvmpipe = true;
  ExpectedBackend Runner = findBackend(Choice);
  if (!Runner)
    HB_LACKS("pocl", toString(Runner.takeError()));
  Cases List = allCases();
  std::erase_if(List, [](const Case &C) {
    return C.Arguments != std::vector{scalar::Half} ||
           C.Results != std::vector{scalar::Half};
  });
  ASSERT_GT(List.size(), 40U);
  // Every width does the same operations on a lane.
  expectRight(List, {{.Runner = *Runner, .Widths = {1}}});
}

} // namespace
