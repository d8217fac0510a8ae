//===- Suite.h - What the execution tests share ---------------------------===//

#ifndef HB_TEST_EXEC_SUITE_H
#define HB_TEST_EXEC_SUITE_H

#include "verify/Catalog.h"
#include "verify/Sweep.h"

#include <gtest/gtest.h>

namespace hb::test {

/// The targets that were built, or those named with --target.
const std::vector<std::string> &targetNames();

/// How the suite reaches \p Target.
DeviceChoice choiceFor(const std::string &Target);

/// One subject for each of the targets that can run here, and one for the
/// layer. The suite does not start without those that it should have.
const std::vector<Subject> &plainSubjects();

/// Sweeps, and fails the test with the details of each breach.
std::vector<Report> expectRight(const Cases &List,
                                const std::vector<Subject> &Subjects);

/// Adds to what --report writes.
void record(const std::vector<Report> &Reports);

/// The value, or else a failed test and a default.
template <typename T> T valueOrFail(llvm::Expected<T> Result) {
  if (Result)
    return std::move(*Result);
  ADD_FAILURE() << toString(Result.takeError());
  return T();
}

} // namespace hb::test

#endif // HB_TEST_EXEC_SUITE_H
