//===- InNumPy.cpp - Our loops in the place of NumPy's --------------------===//
//
// Only the rounding of an inexact result may change. So a ufunc is left alone
// if it means something else than the builtin, as remainder and sign do, and
// reductions stay NumPy's, which keeps their sums in float.
//
//===----------------------------------------------------------------------===//

#include "InNumPy.h"

#include "Composed.h"
#include "ExceptionFlags.h"
#include "Kernel.h"
#include "Target.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cfenv>
#include <utility>

namespace hb::python {
namespace {

enum class Raises { Nothing, AllButUnderflow, All, AsOperator };

struct Replacement {
  const char *Name;
  Raises Exceptions;
  void (*Define)(Kernel &Code);

  Kernel Code = {};
  PyUFuncObject *Ufunc = nullptr;
  /// This stays when it is restored, as another thread may be in our loop.
  PyUFuncGenericFunction Original = nullptr;
};

#define HB_ROW(Name, Exceptions, ...)                                          \
  {#Name, Raises::Exceptions, [](Kernel &K) { K.define(__VA_ARGS__); }},
#define HB_OF_ONE(Name, Exceptions, Shape, Builtin)                            \
  HB_ROW(Name, Exceptions, #Shape, functions().Builtin##_f16_array)
#define HB_OF_TWO(Name, Exceptions, Shape, Builtin)                            \
  HB_ROW(Name, Exceptions, #Shape, functions().Builtin##_f16_array,            \
         functions().Builtin##_f16_array_scalar,                               \
         functions().Builtin##_f16_scalar_array)
#define HB_COMPOSED(Name, Exceptions, Shape)                                   \
  HB_ROW(Name, Exceptions, #Shape, reinterpret_cast<void *>(composed::Name))

constinit Replacement Replacements[] = {
#include "Replacements.def"
};

} // namespace

static std::atomic<size_t> Calls;
static unsigned Depth;

/// An operator that rounds in hardware raises just the right exceptions itself.
static bool OperatorsRaise;

static bool squareOverflows() {
  _Float16 Large = 1000;
  const ExceptionFlags Unchanged;
  std::feclearexcept(FE_OVERFLOW);
  composed::square(&Large, &Large, 1);
  return std::fetestexcept(FE_OVERFLOW) != 0;
}

static void run(const Replacement &R, char **Data, const npy_intp *Count,
                const npy_intp *Steps, void *Context) {
  const Operands Given = {Data, Steps, *Count};
  if (R.Code.isSequential(Given))
    return R.Original(Data, Count, Steps, Context);
  Calls.fetch_add(1, std::memory_order_relaxed);
  // In another mode, the C library restores the flags along with that.
  if (R.Exceptions == Raises::AsOperator && OperatorsRaise &&
      std::fegetround() == FE_TONEAREST)
    return R.Code.apply(Given);
  ExceptionFlags Flags(R.Code.Inputs, R.Exceptions == Raises::AllButUnderflow
                                          ? NumPyLoop{}
                                          : NumPyLoop{R.Original, Context});
  R.Code.apply(Given, R.Exceptions == Raises::Nothing ? nullptr : &Flags);
}

/// A loop's context is still NumPy's, so each row needs a function of its own.
constexpr auto OurLoops = []<size_t... N>(std::index_sequence<N...>) {
  return std::array<PyUFuncGenericFunction, sizeof...(N)>{
      [](auto... Arguments) { run(Replacements[N], Arguments...); }...};
}(std::make_index_sequence<std::size(Replacements)>());

bool prepareReplacements() {
  OperatorsRaise = squareOverflows();
  for (Replacement &R : Replacements) {
    Owned Object = numpyUfunc(R.Name);
    if (!Object)
      return false;
    R.Define(R.Code);
    R.Ufunc = reinterpret_cast<PyUFuncObject *>(Object.release());
  }
  return true;
}

/// Does nothing if the ufunc has no such loop.
static void setLoop(const Replacement &R, PyUFuncGenericFunction New,
                    PyUFuncGenericFunction *Old) {
  int Signature[MaxOperands];
  std::ranges::copy(R.Code.Types, Signature);
  PyUFunc_ReplaceLoopBySignature(R.Ufunc, New, Signature, Old);
}

void replaceLoops() {
  if (Depth++ == 0)
    for (size_t N = 0; N != OurLoops.size(); ++N)
      setLoop(Replacements[N], OurLoops[N], &Replacements[N].Original);
}

void restoreLoops() {
  if (--Depth == 0)
    for (const Replacement &R : Replacements)
      setLoop(R, R.Original, nullptr);
}

size_t replacedLoopCalls() { return Calls; }

} // namespace hb::python
