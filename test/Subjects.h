//===- Subjects.h - What the caller has left out of the tests -------------===//
//
// A test whose subject is missing fails, unless the environment's
// HALF_BUILTINS_TEST_WITHOUT names the subject. docs/testing.md has the names.
//
//===----------------------------------------------------------------------===//

#ifndef HB_TEST_SUBJECTS_H
#define HB_TEST_SUBJECTS_H

#include "support/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace hb::test {

inline bool isLeftOut(llvm::StringRef Subject) {
  const std::string List = environmentValue("HALF_BUILTINS_TEST_WITHOUT");
  return llvm::is_contained(llvm::split(List, ','), Subject) ||
         (Subject == "pocl-front-end" && isLeftOut("pocl"));
}

/// The message for a subject that is missing, and was not left out.
inline std::string missing(llvm::StringRef Subject, const llvm::Twine &Reason) {
  return (Reason + "; to test without it, put " + Subject +
          " in HALF_BUILTINS_TEST_WITHOUT")
      .str();
}

} // namespace hb::test

/// Ends a test or its SetUp(), which has found \p Subject missing.
#define HB_LACKS(Subject, Reason)                                              \
  do {                                                                         \
    if (hb::test::isLeftOut(Subject))                                          \
      GTEST_SKIP() << (Subject) << " is left out: " << (Reason);               \
    FAIL() << hb::test::missing(Subject, Reason);                              \
  } while (false)

#endif // HB_TEST_SUBJECTS_H
