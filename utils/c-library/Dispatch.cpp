//===- Dispatch.cpp - The processor's best target -------------------------===//
//
// Each export is an indirect function, which the loader binds once. That may be
// before any constructor has run, so nothing here has one.
//
//===----------------------------------------------------------------------===//

#include "c-library/Table.h"

#ifdef __x86_64__
// This header is for C, and its macro pastes the name as it stands.
#define _Bool bool
#include <sys/platform/x86.h>
#define HB_HAS(Feature) CPU_FEATURE_ACTIVE(Feature)
#else
#include <sys/auxv.h>
#define HB_HAS(Feature) ((getauxval(AT_HWCAP) & HWCAP_##Feature) != 0)
#endif

// The macros make C symbols of their arguments.
// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming)

// Targets.def has HB_TARGET(Name, Symbol, Condition) for each target of the
// host, those that need most first.
#define HB_TARGET(Name, Symbol, Condition)                                     \
  extern "C" [[gnu::visibility("hidden")]] const hb::Table Symbol;
#include "Targets.def"

namespace {

struct Choice {
  const char *Name;
  const hb::Table *Functions;
};

Choice choose() {
#define HB_TARGET(Name, Symbol, Condition)                                     \
  if (Condition)                                                               \
    return {Name, &(Symbol)};
#include "Targets.def"
  __builtin_trap();
}

} // namespace

extern "C" {

const char *__hb_target() { return choose().Name; }

using Export = void();

#define HB_EXPORT(Name, ...)                                                   \
  [[gnu::used, gnu::visibility("hidden")]] Export *__hb_##Name##_resolver() {  \
    return reinterpret_cast<Export *>(choose().Functions->Name);               \
  }                                                                            \
  [[gnu::ifunc("__hb_" #Name "_resolver")]] Export __hb_##Name;
#include "c-library/Functions.def"
}
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)
