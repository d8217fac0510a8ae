//===- Mode.h - The floating-point mode that the builtins need ------------===//
//
// They round to nearest, and raise exceptions that mean nothing. A caller may
// have chosen another direction, or traps. <fenv.h> would take longer to tell
// than a builtin takes to run, so this reads the control register.
//
//===----------------------------------------------------------------------===//

#ifndef HB_C_LIBRARY_MODE_H
#define HB_C_LIBRARY_MODE_H

namespace hb {
// Each target has its own copy of this code, which the linker must not merge.
namespace {

#if defined(__x86_64__)

using Mode = unsigned;
/// All exceptions are masked.
constexpr Mode DefaultMode = 0x1f80;
/// The rest of MXCSR holds flags, and the flushing that changes no result.
constexpr Mode ModeBits = 0x7f80;
inline Mode currentMode() { return __builtin_ia32_stmxcsr(); }
inline void setMode(Mode New) { __builtin_ia32_ldmxcsr(New); }

#elif defined(__aarch64__)

using Mode = unsigned long;
constexpr Mode DefaultMode = 0, ModeBits = ~Mode(0);
inline Mode currentMode() { return __builtin_arm_rsr64("fpcr"); }
inline void setMode(Mode New) { __builtin_arm_wsr64("fpcr", New); }

#elif defined(__riscv)

using Mode = unsigned long;
constexpr Mode DefaultMode = 0, ModeBits = ~Mode(0);
inline Mode currentMode() {
  Mode Current = 0;
  asm volatile("frrm %0" : "=r"(Current));
  return Current;
}
inline void setMode(Mode New) { asm volatile("fsrm %0" : : "r"(New)); }

#endif

/// \c call is \p Function in the default mode, and leaves the caller's as it
/// is.
template <auto Function> struct InDefaultMode;

template <typename Result, typename... Parameters,
          Result (*Function)(Parameters...)>
struct InDefaultMode<Function> {
  static Result call(Parameters... Arguments) {
    if ((currentMode() & ModeBits) != DefaultMode) [[unlikely]]
      return switchAndCall(Arguments...);
    return Function(Arguments...);
  }

private:
  [[gnu::noinline]] static Result switchAndCall(Parameters... Arguments) {
    struct Restorer {
      Mode Saved = currentMode();
      ~Restorer() { setMode(Saved); }
    } const Callers;
    setMode(DefaultMode);
    // LLVM would move arithmetic that it can see past a change of mode.
    Result (*volatile Hidden)(Parameters...) = call;
    return Hidden(Arguments...);
  }
};

} // namespace
} // namespace hb

#endif // HB_C_LIBRARY_MODE_H
