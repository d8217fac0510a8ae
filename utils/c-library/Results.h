//===- Results.h - The results of a function of one half ------------------===//
//
// Whatever computes in float must first read the caller's mode, and on AMD's
// processors that alone takes twice as long as expf. So a call on a few halves
// looks its results up. A table starts out as untouched memory, and the array
// form fills in what the program asks for.
//
//===----------------------------------------------------------------------===//

#ifndef HB_C_LIBRARY_RESULTS_H
#define HB_C_LIBRARY_RESULTS_H

#define HB_NO_INLINE
#include "half-builtins/half-builtins.h"

namespace hb {

/// Threads may fill this in at once, since they all write the same.
class [[gnu::visibility("hidden")]] Results {
public:
  using ArrayForm = void(hb_f16 *, const hb_f16 *, size_t);

  /// Each instruction set has its own copy, which the linker must not merge.
  [[gnu::always_inline]] hb_u16 get(hb_u16 X, ArrayForm *Compute) {
    const hb_u16 Entry = __atomic_load_n(&Entries[X], __ATOMIC_RELAXED);
    if (Entry == 0) [[unlikely]]
      return fillAround(X, Compute);
    return Entry ^ Unknown;
  }

private:
  /// The result that an entry of zero stands for, and that is therefore
  /// computed each time. It is a signalling NaN.
  static constexpr hb_u16 Unknown = 0xfd55;

  hb_u16 fillAround(hb_u16 X, ArrayForm *Compute);

  hb_u16 Entries[1 << 16];
};

} // namespace hb

extern "C" {
#define HB_BITS_H_H(Name)                                                      \
  [[gnu::visibility("hidden")]] extern hb::Results __hb_known_##Name;
#define HB_BITS_H_HH(Name)
#define HB_BITS_H_HHH(Name)
#define HB_BITS_H_HI(Name)
#include "half-builtins/bits.def"
}

#endif // HB_C_LIBRARY_RESULTS_H
