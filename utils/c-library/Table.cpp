//===- Table.cpp - One target's functions ---------------------------------===//
//
// `half-builtins compile` builds this for each of the host's targets, as the
// table HB_TABLE. An array form is a loop over the builtin for 16 lanes.
//
//===----------------------------------------------------------------------===//

#include "c-library/Table.h"

#include "c-library/Mode.h"
#include "c-library/SoftConversions.h"
#include "half-builtins/half-builtins.h"

namespace {

constexpr size_t Width = 16;

template <typename T> using Vector = T __attribute__((ext_vector_type(Width)));

/// How an array stands for a builtin's parameter: a vector that it reads, or a
/// pointer to one that it writes.
template <typename Parameter> struct Operand;

template <typename T> struct Operand<Vector<T>> {
  using Element = const T;
  static constexpr size_t Written = 0;
  explicit Operand(const T *From) {
    __builtin_memcpy(&Lanes, From, sizeof Lanes);
  }
  Vector<T> get() const { return Lanes; }

  Vector<T> Lanes;
};

template <typename T> struct Operand<Vector<T> *> {
  using Element = T;
  static constexpr size_t Written = sizeof(T);
  explicit Operand(T *To) : To(To) {}
  ~Operand() { __builtin_memcpy(To, &Lanes, sizeof Lanes); }
  Vector<T> *get() { return &Lanes; }

  T *To;
  Vector<T> Lanes;
};

template <typename Parameter>
using Array = typename Operand<Parameter>::Element *;

/// The last elements of an array, with room for a whole vector.
template <typename T> struct Padded {
  Padded(T *Rest, size_t Count) : Rest(Rest), Count(Count) {}
  ~Padded() { __builtin_memcpy(Rest, Lanes, Count * sizeof(T)); }

  T *Rest;
  size_t Count;
  T Lanes[Width];
};

template <typename T> struct Padded<const T> {
  Padded(const T *Rest, size_t Count) {
    __builtin_memcpy(Lanes, Rest, Count * sizeof(T));
  }

  T Lanes[Width] = {};
};

template <typename T> Padded(T *, size_t) -> Padded<T>;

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
          stored(Builtin(Operand<Parameters>(Arrays + I).get()...));
    }
  }

  static void apply(Array<Result> Results, Array<Parameters>... Arrays,
                    size_t Count) {
    const size_t Rest = Count % Width, Done = Count - Rest;
    if (!IsBackward)
      whole(Results, Arrays..., Done);
    if (Rest != 0)
      whole(Padded(Results + Done, Rest).Lanes,
            Padded(Arrays + Done, Rest).Lanes..., Width);
    if (IsBackward)
      whole(Results, Arrays..., Done);
  }
};

template <typename To, typename From> To convert(From X) { return To(X); }

template <typename To, typename From> Vector<To> convertLanes(Vector<From> X) {
  return __builtin_convertvector(X, Vector<To>);
}

} // namespace

#define HB_FORMS(Scalar, ...)                                                  \
  {reinterpret_cast<void *>(hb::InDefaultMode<Scalar>::call),                  \
   reinterpret_cast<void *>(                                                   \
       hb::InDefaultMode<ArrayForm<__VA_ARGS__>::apply>::call)},

extern "C" [[gnu::visibility("hidden")]] const hb::Table HB_TABLE = {
#define HB_MATH(Name) HB_FORMS(__hb_##Name, __hb_##Name##x16)
#define HB_CONVERSION(Name, To, From)                                          \
  HB_FORMS((convert<To, From>), convertLanes<To, From>)
#include "c-library/Functions.def"
};
