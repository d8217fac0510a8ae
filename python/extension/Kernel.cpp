//===- Kernel.cpp - An array form, as the inner loop of a ufunc -----------===//
//
// An array form wants contiguous operands that overlap exactly or not at all.
// Any other operand goes through a buffer, one chunk at a time.
//
//===----------------------------------------------------------------------===//

#include "Kernel.h"

#include "ExceptionFlags.h"

#include <algorithm>
#include <cstring>
#include <limits>

namespace hb::python {

constexpr npy_intp ChunkSize = 1024;

static char typeOf(char Letter) {
  switch (Letter) {
  case 'B':
    return NPY_BOOL;
  case 'I':
    return NPY_INT32;
  case 'L':
    return NPY_INT64;
  case 'U':
    return NPY_UINT16;
  default:
    return NPY_HALF;
  }
}

/// Calls \p Action with an integer as large as the \p Type.
static auto withIntegerFor(char Type, auto Action) {
  if (Type == NPY_BOOL)
    return Action(uint8_t());
  if (Type == NPY_INT32)
    return Action(int32_t());
  if (Type == NPY_INT64)
    return Action(int64_t());
  return Action(uint16_t());
}

static npy_intp sizeOf(char Type) {
  return withIntegerFor(Type, [](auto Integer) { return sizeof Integer; });
}

void Kernel::define(std::string_view Shape, void *ArrayForm,
                    void *ArrayScalarForm, void *ScalarArrayForm) {
  const bool Stores = Shape[Shape.size() - 2] == 'P';
  Inputs = Shape.size() - (Stores ? 4 : 2);
  Outputs = Stores ? 2 : 1;
  std::transform(&Shape[2], &Shape[2] + Inputs, Types, typeOf);
  Types[Inputs] = typeOf(Shape.front());
  if (Stores)
    Types[Inputs + 1] = typeOf(Shape.back());
  Array = ArrayForm;
  ArrayScalar = ArrayScalarForm;
  ScalarArray = ScalarArrayForm;
}

/// Whether the spans of two operands meet.
static bool overlap(const Kernel &K, const Operands &Given, unsigned A,
                    unsigned B) {
  auto Span = [&](unsigned N) {
    const auto First = reinterpret_cast<npy_intp>(Given.Data[N]);
    const npy_intp Last = First + (Given.Steps[N] * (Given.Count - 1));
    return std::pair(std::min(First, Last),
                     std::max(First, Last) + sizeOf(K.Types[N]));
  };
  return Span(A).first < Span(B).second && Span(B).first < Span(A).second;
}

bool Kernel::isSequential(const Operands &Given) const {
  // `reduce` has one element for its first input and its output. In
  // `accumulate`, that input is one element behind the output.
  return Inputs == 2 && Given.Count > 1 && Given.Steps[0] == Given.Steps[2] &&
         Given.Data[0] + Given.Steps[0] == Given.Data[2];
}

/// An element as the array forms take it.
static auto narrowed(auto Element) { return Element; }

/// Beyond 32 bits, only an exponent's sign and parity can change a result.
static int32_t narrowed(int64_t N) {
  using Limits = std::numeric_limits<int32_t>;
  return std::clamp<int64_t>(N, Limits::min() + (N & 1),
                             Limits::max() - 1 + (N & 1));
}

static void gather(char Type, void *Buffer, const char *From, npy_intp Step,
                   npy_intp Count) {
  withIntegerFor(Type, [=]<typename T>(T) {
    const auto *First = reinterpret_cast<const T *>(From);
    auto *To = static_cast<decltype(narrowed(T())) *>(Buffer);
    if (Step == 0)
      std::fill_n(To, Count, narrowed(*First));
    else if (Step == sizeof(T))
      std::transform(First, First + Count, To, [](T X) { return narrowed(X); });
    else
      for (npy_intp I = 0; I != Count; ++I)
        To[I] = narrowed(*reinterpret_cast<const T *>(From + (I * Step)));
  });
}

static void scatter(char Type, const void *Buffer, char *To, npy_intp Step,
                    npy_intp Count) {
  withIntegerFor(Type, [=]<typename T>(T) {
    for (npy_intp I = 0; I != Count; ++I)
      *reinterpret_cast<T *>(To + (I * Step)) =
          static_cast<const T *>(Buffer)[I];
  });
}

template <typename... Ts> static void invoke(void *Form, Ts... Arguments) {
  reinterpret_cast<void (*)(Ts...)>(Form)(Arguments...);
}

/// The input for which to call a form that takes a scalar, or -1.
static int scalarInput(const Kernel &K, const Operands &Given) {
  return K.ArrayScalar && Given.Steps[1] == 0   ? 1
         : K.ScalarArray && Given.Steps[0] == 0 ? 0
                                                : -1;
}

/// An array form has its result first, and what it stores last.
static void call(const Kernel &K, void *const *At, int Scalar, size_t Count) {
  void *Result = At[K.Inputs], *Last = At[K.operands() - (3 - K.Outputs)];
  auto HalfAt = [&](unsigned N) { return *static_cast<_Float16 *>(At[N]); };
  if (Scalar == 1)
    invoke(K.ArrayScalar, Result, At[0], HalfAt(1), Count);
  else if (Scalar == 0)
    invoke(K.ScalarArray, Result, HalfAt(0), At[1], Count);
  else if (K.operands() == 2)
    invoke(K.Array, Result, Last, Count);
  else if (K.operands() == 3)
    invoke(K.Array, Result, At[0], Last, Count);
  else
    invoke(K.Array, Result, At[0], At[1], Last, Count);
}

/// Whether an array form cannot take the operand \p N where it lies.
static bool needsBuffer(const Kernel &K, const Operands &Given, unsigned N,
                        bool KeepsInputs) {
  if (Given.Steps[N] != sizeOf(K.Types[N]) || K.Types[N] == NPY_INT64)
    return true;
  for (unsigned Out = K.Inputs; N < K.Inputs && Out != K.operands(); ++Out)
    if (overlap(K, Given, N, Out) &&
        (KeepsInputs || Given.Data[N] != Given.Data[Out] ||
         K.Types[N] != K.Types[Out]))
      return true;
  return false;
}

void Kernel::apply(const Operands &Given, ExceptionFlags *Watcher) const {
  const bool IsSequential = isSequential(Given);
  const int Scalar = scalarInput(*this, Given);
  bool IsBuffered[MaxOperands] = {};
  for (unsigned N = 0; N != operands(); ++N)
    IsBuffered[N] = (int(N) != Scalar || Watcher) &&
                    needsBuffer(*this, Given, N, Watcher != nullptr);
  const bool IsDirect = !Watcher && std::ranges::count(IsBuffered, true) == 0;
  const npy_intp Chunk = IsSequential ? 1 : IsDirect ? Given.Count : ChunkSize;

  alignas(64) char Buffers[MaxOperands][ChunkSize * sizeof(int32_t)];
  for (npy_intp Done = 0; Done < Given.Count; Done += Chunk) {
    const npy_intp Count = std::min(Chunk, Given.Count - Done);
    auto InArray = [&](unsigned N) {
      return Given.Data[N] + (Done * Given.Steps[N]);
    };
    void *At[MaxOperands] = {};
    for (unsigned N = 0; N != operands(); ++N) {
      At[N] = IsBuffered[N] ? Buffers[N] : InArray(N);
      const bool IsUnchanged =
          Done != 0 && Given.Steps[N] == 0 && !IsSequential;
      if (N < Inputs && IsBuffered[N] && !IsUnchanged)
        gather(Types[N], At[N], InArray(N), Given.Steps[N], Count);
    }
    call(*this, At, Scalar, Count);
    if (Watcher)
      Watcher->inspect(At, Count);
    for (unsigned N = Inputs; N != operands(); ++N)
      if (IsBuffered[N])
        scatter(Types[N], At[N], InArray(N), Given.Steps[N], Count);
  }
}

} // namespace hb::python
