//===- ExceptionFlags.cpp - The flags that a loop leaves ------------------===//

#include "ExceptionFlags.h"

#include "Halves.h"

#include <algorithm>
#include <cfenv>

namespace hb::python {

constexpr int Reported = FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW | FE_UNDERFLOW;

ExceptionFlags::ExceptionFlags(unsigned Inputs, NumPyLoop Underflows)
    : Inputs(Inputs), Underflows(Underflows),
      Wanted(std::fetestexcept(Reported)) {}

ExceptionFlags::~ExceptionFlags() {
  const int Raised = std::fetestexcept(Reported);
  if (Raised & ~Wanted)
    std::feclearexcept(Raised & ~Wanted);
  if (Wanted & ~Raised)
    std::feraiseexcept(Wanted & ~Raised);
}

namespace {
struct Extremes {
  int16_t Least = Infinity, Greatest = 0;
};
} // namespace

HB_WIDE_LOOP static Extremes magnitudesOf(const int16_t *Halves,
                                          npy_intp Count) {
  Extremes Found;
  for (npy_intp I = 0; I != Count; ++I) {
    Found.Least = std::min(Found.Least, magnitude(Halves[I]));
    Found.Greatest = std::max(Found.Greatest, magnitude(Halves[I]));
  }
  return Found;
}

// These give all ones for true. GCC would make branches of comparisons, and
// then leave the loops scalar.

static int16_t isBelow(int16_t Half, int16_t Size) {
  return int16_t(magnitude(Half) - Size) >> 15;
}
static int16_t hasSize(int16_t Half, int16_t Size) {
  return isBelow(Half, Size + 1) & ~isBelow(Half, Size);
}
static int16_t isNumber(int16_t Half) { return isBelow(Half, Infinity + 1); }
static int16_t signals(int16_t Half) {
  return isBelow(Half, LeastQuietNaN) & ~isNumber(Half);
}

/// The exceptions of IEEE 754 that give an infinity or a NaN. A function of one
/// half has it as both \p X and \p Y. Its poles are at 0 and at +-\p Pole.
HB_WIDE_LOOP static int16_t errorsOf(const int16_t *X, const int16_t *Y,
                                     const int16_t *Results, npy_intp Count,
                                     int16_t Pole) {
  int16_t Found = 0;
  for (npy_intp I = 0; I != Count; ++I) {
    const int16_t Invalid =
        ~isNumber(Results[I]) &
        ((isNumber(X[I]) & isNumber(Y[I])) | signals(X[I]) | signals(Y[I]));
    const int16_t Huge = hasSize(Results[I], Infinity) &
                         isBelow(X[I], Infinity) & isBelow(Y[I], Infinity);
    const int16_t AtPole =
        isBelow(X[I], 1) | isBelow(Y[I], 1) | hasSize(X[I], Pole);
    Found |= (Invalid & FE_INVALID) | (Huge & AtPole & FE_DIVBYZERO) |
             (Huge & ~AtPole & FE_OVERFLOW);
  }
  return Found;
}

/// A zero among the arguments makes a tiny result exact. So does an infinity.
static int16_t mayUnderflow(int16_t X, int16_t Y, int16_t Result) {
  return isBelow(Result, LeastNormal + 1) & ~isBelow(X, 1) & ~isBelow(Y, 1) &
         isBelow(X, Infinity) & isBelow(Y, Infinity);
}

HB_WIDE_LOOP static bool anyMayUnderflow(const int16_t *X, const int16_t *Y,
                                         const int16_t *Results,
                                         npy_intp Count) {
  int16_t Found = 0;
  for (npy_intp I = 0; I != Count; ++I)
    Found |= mayUnderflow(X[I], Y[I], Results[I]);
  return Found != 0;
}

void ExceptionFlags::inspect(void *const *Arrays, npy_intp Count) {
  auto *X = static_cast<int16_t *>(Arrays[0]);
  auto *Y = static_cast<int16_t *>(Arrays[Inputs - 1]);
  const auto *Results = static_cast<int16_t *>(Arrays[Inputs]);
  const auto [Least, Greatest] = magnitudesOf(Results, Count);
  if (Greatest >= Infinity)
    Wanted |= errorsOf(X, Y, Results, Count, Inputs == 1 ? One : 0);
  if (Least > LeastNormal || !Underflows.Function || (Wanted & FE_UNDERFLOW) ||
      !anyMayUnderflow(X, Y, Results, Count))
    return;

  std::feclearexcept(FE_UNDERFLOW);
  for (npy_intp I = 0; I != Count; ++I) {
    if (magnitude(Results[I]) > LeastNormal ||
        !mayUnderflow(X[I], Y[I], Results[I]))
      continue;
    int16_t Ignored = 0;
    int16_t *Element[] = {X + I, Y + I, nullptr};
    Element[Inputs] = &Ignored;
    const npy_intp Single = 1, Steps[] = {2, 2, 2};
    Underflows.Function(reinterpret_cast<char **>(Element), &Single, Steps,
                        Underflows.Data);
    if (std::fetestexcept(FE_UNDERFLOW)) {
      Wanted |= FE_UNDERFLOW;
      return;
    }
  }
}

} // namespace hb::python
