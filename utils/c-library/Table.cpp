//===- Table.cpp - One target's functions ---------------------------------===//
//
// `half-builtins compile` builds this for each of the host's targets, as the
// table HB_TABLE. An array form is a loop over the builtin for 16 lanes.
//
//===----------------------------------------------------------------------===//

#include "c-library/Table.h"

#include "c-library/Mode.h"
#include "c-library/SoftConversions.h"

#define HB_NO_INLINE
#include "half-builtins/half-builtins.h"

namespace {

constexpr size_t Width = 16;

template <typename T> using Vector = T __attribute__((ext_vector_type(Width)));

using Halves = Vector<hb_f16>;

template <typename T> Vector<T> repeat(T X) { return X; }

/// Moves bits, so that a signalling NaN stays one.
Halves repeat(hb_f16 X) {
  return __builtin_bit_cast(Halves, repeat(__builtin_bit_cast(hb_u16, X)));
}

/// How an array stands for a builtin's parameter: a vector that it reads, or a
/// pointer to one that it writes. A scalar stands for itself.
template <typename Parameter> struct Operand;

template <typename T> struct Operand<Vector<T>> {
  using Passed = const T *;
  static constexpr size_t Written = 0;
  explicit Operand(const T *From) {
    __builtin_memcpy(&Lanes, From, sizeof Lanes);
  }
  Vector<T> get() const { return Lanes; }

  Vector<T> Lanes;
};

template <typename T> struct Operand<Vector<T> *> {
  using Passed = T *;
  static constexpr size_t Written = sizeof(T);
  explicit Operand(T *To) : To(To) {}
  ~Operand() { __builtin_memcpy(To, &Lanes, sizeof Lanes); }
  Vector<T> *get() { return &Lanes; }

  T *To;
  Vector<T> Lanes;
};

template <> struct Operand<hb_f16> {
  using Passed = hb_f16;
  static constexpr size_t Written = 0;
  explicit Operand(hb_f16 Value) : Value(Value) {}
  hb_f16 get() const { return Value; }

  hb_f16 Value;
};

template <typename Parameter> using Array = typename Operand<Parameter>::Passed;

template <typename T> T *skip(T *Elements, size_t Count) {
  return Elements + Count;
}
hb_f16 skip(hb_f16 Scalar, size_t) { return Scalar; }

/// The last elements of an array, with room for a whole vector.
template <typename T> struct Padded {
  Padded(T *Rest, size_t Count) : Rest(Rest), Count(Count) {}
  ~Padded() { __builtin_memcpy(Rest, Lanes, Count * sizeof(T)); }

  T *Rest;
  size_t Count;
  T Lanes[Width];
};

/// The other lanes repeat an element, so that an operator raises no exception
/// of theirs. The Python package relies on that.
template <typename T> struct Padded<const T> {
  Padded(const T *Rest, size_t Count) {
    const Vector<T> First = repeat(*Rest);
    __builtin_memcpy(Lanes, &First, sizeof Lanes);
    __builtin_memcpy(Lanes, Rest, Count * sizeof(T));
  }

  T Lanes[Width];
};

template <> struct Padded<void> {
  Padded(hb_f16 Scalar, size_t) : Lanes(Scalar) {}

  hb_f16 Lanes;
};

template <typename T> Padded(T *, size_t) -> Padded<T>;
Padded(hb_f16, size_t) -> Padded<void>;

/// True is -1 in a vector, and 1 in an array.
Vector<unsigned char> stored(Vector<short> Truth) {
  return __builtin_convertvector(-Truth, Vector<unsigned char>);
}
template <typename T> T stored(T Other) { return Other; }

template <auto Builtin> struct ArrayForm;

template <typename Value, typename... Parameters,
          Value (*Builtin)(Parameters...)>
struct ArrayForm<Builtin> {
  using Result = decltype(stored(Value())) *;

  /// Results that are wider than halves may start where their arguments do.
  /// Written from the end, they cover only what has been read.
  static constexpr bool IsBackward = ((Operand<Result>::Written > 2) || ... ||
                                      (Operand<Parameters>::Written > 2));

  [[gnu::noinline]] static void
  whole(Array<Result> Results, Array<Parameters>... Arrays, size_t Count) {
    for (size_t Done = 0; Done != Count; Done += Width) {
      const size_t I = IsBackward ? Count - Width - Done : Done;
      *Operand<Result>(Results + I).get() =
          stored(Builtin(Operand<Parameters>(skip(Arrays, I)).get()...));
    }
  }

  static void apply(Array<Result> Results, Array<Parameters>... Arrays,
                    size_t Count) {
    const size_t Rest = Count % Width, Done = Count - Rest;
    if (!IsBackward)
      whole(Results, Arrays..., Done);
    if (Rest != 0)
      whole(Padded(Results + Done, Rest).Lanes,
            Padded(skip(Arrays, Done), Rest).Lanes..., Width);
    if (IsBackward)
      whole(Results, Arrays..., Done);
  }
};

template <auto Builtin> auto repeatFirst(hb_f16 X, Halves Y) {
  return Builtin(repeat(X), Y);
}
template <auto Builtin> auto repeatSecond(Halves X, hb_f16 Y) {
  return Builtin(X, repeat(Y));
}

Halves add(Halves X, Halves Y) { return X + Y; }
Halves subtract(Halves X, Halves Y) { return X - Y; }
Halves multiply(Halves X, Halves Y) { return X * Y; }
Halves divide(Halves X, Halves Y) { return X / Y; }

template <typename To, typename From> To convert(From X) { return To(X); }

template <typename To, typename From> Vector<To> convertLanes(Vector<From> X) {
  return __builtin_convertvector(X, Vector<To>);
}

} // namespace

extern "C" [[gnu::visibility("hidden")]] const hb::Table HB_TABLE = {
#define HB_EXPORT(Name, ...)                                                   \
  reinterpret_cast<void *>(hb::InDefaultMode<__VA_ARGS__>::call),
#include "c-library/Functions.def"
};
