//===- MemoryCases.cpp - Cases for the addressing of loads and stores -----===//
//
// Each probe works on 64 halves of scratch memory, through a pointer that is no
// more aligned than the builtin requires. A store must leave the rest alone.
//
//===----------------------------------------------------------------------===//

#include "verify/Catalog.h"

namespace hb {

constexpr unsigned Cells = ScratchSize / sizeof(uint16_t);

/// What scratch memory holds at first. Cell 1 is a signalling NaN.
static uint16_t initialCell(uint64_t Index) {
  return 0x7c01 + ((Index - 1) * 0x9e37);
}

static std::string helpers() {
  std::string Text =
      "static constant ushort initial[] __attribute__((aligned(32))) = {";
  for (unsigned I = 0; I < Cells; ++I)
    Text += std::to_string(initialCell(I)) + ",";
  return Text + "};\n#define CELLS " + std::to_string(Cells) + R"(
#define HELPERS(space)                                                         \
  OUT_OF_LINE void reset_##space(space void *p) {                              \
    _Pragma("nounroll") for (int k = 0; k < CELLS; ++k)                        \
      ((volatile space ushort *)p)[k] = initial[k];                            \
  }                                                                            \
  /* Copies out what was stored, and counts the other cells that changed. */   \
  OUT_OF_LINE void collect_##space(space void *p, int first, int count,        \
                                   global void *r, global ushort *s) {         \
    volatile space ushort *cell = (volatile space ushort *)p;                  \
    ushort damaged = 0;                                                        \
    _Pragma("nounroll") for (int k = 0; k < CELLS; ++k)                        \
      damaged += (k < first || k >= first + count) && cell[k] != initial[k];   \
    _Pragma("nounroll") for (int k = 0; k < count; ++k) {                      \
      ((global ushort *)r)[k] = cell[first + k];                               \
      s[k] = damaged;                                                          \
    }                                                                          \
  }
HELPERS(global) HELPERS(local) HELPERS(private)
)";
}

namespace {

/// One of the families vload, vload_half and vloada_half, or of their stores.
struct Access {
  std::string Stem;
  unsigned Width;

  bool isAligned() const { return Stem.ends_with("a_half"); }
  /// Only vload_half and vstore_half have a scalar form.
  bool exists() const {
    return Width > 1 || (Stem.ends_with("_half") && !isAligned());
  }
  unsigned skew() const { return isAligned() ? 0 : 1; }
  /// The cell at which the vector with this offset starts.
  uint64_t start(uint64_t Offset) const {
    return skew() + (Offset * (isAligned() && Width == 3 ? 4 : Width));
  }

  /// Statements that declare `p`, a pointer to freshly reset cells.
  static std::string prepare(const std::string &Space) {
    if (Space == "constant")
      return "constant void *p = initial; ";
    const std::string Pointer =
        Space == "private" ? "ushort p[CELLS] __attribute__((aligned(32))); "
                           : Space + " void *p = " + Space[0] + "; ";
    return Pointer + "reset_" + Space + "(p); ";
  }

  std::string pointer(const std::string &Space) const {
    return "(" + Space + " half *)p + " + std::to_string(skew());
  }
};

} // namespace

static void addLoad(Cases &List, const Access &Form, const Scalar &To) {
  const InputSet Offsets{3 * LaneMultiple,
                         [](uint64_t I) { return Operands{I / LaneMultiple}; }};
  Case C{"memory",
         {scalar::UInt},
         {To},
         Offsets,
         [=](const Batch &In, size_t Lane) {
           const uint16_t Bits =
               initialCell(Form.start(In[0][Lane]) + (Lane % Form.Width));
           return Outcome{
               To == scalar::Half ? Bits : convertTo(To, halfToFloat(Bits))};
         }};
  C.PassesBits = To == scalar::Half;
  C.NeedsScratch = true;
  const std::string Name = withWidth(Form.Stem, Form.Width);
  for (const std::string Space : {"global", "local", "private", "constant"})
    C.Probes.push_back(
        {Form.Stem, Name + "(size_t, " + Space + " half*)", Form.Width,
         Access::prepare(Space) + "result = " + Name + "(a[i * " +
             std::to_string(Form.Width) + "], " + Form.pointer(Space) + ");",
         helpers()});
  List.push_back(std::move(C));
}

static void addStore(Case &C, const Access &Form, const std::string &Suffix) {
  const std::string From(C.Arguments[0].Name);
  const std::string Name = withWidth(Form.Stem, Form.Width) + Suffix;
  const std::string Width = std::to_string(Form.Width);
  for (const std::string Space : {"global", "local", "private"})
    C.Probes.push_back(
        {Form.Stem + Suffix + (C.PassesBits ? "" : "(" + From + ")"),
         Name + "(" + withWidth(From, Form.Width) + ", 2, " + Space + " half*)",
         Form.Width,
         Access::prepare(Space) + Name + "(x, 2, " + Form.pointer(Space) +
             "); collect_" + Space + "(p, " + std::to_string(Form.start(2)) +
             ", " + Width + ", r + i * " + Width + ", s + i * " + Width +
             "); return;",
         helpers()});
}

static void addStores(Cases &List, const Scalar &From,
                      std::initializer_list<const char *> Stems,
                      const std::string &Suffix, Rounding Mode) {
  Case C{"memory",
         {From},
         {scalar::Half, scalar::UShort},
         pick(roundingBoundaries(From), 16 * LaneMultiple),
         [=](const Batch &In, size_t Lane) {
           return Outcome{From == scalar::Half
                              ? In[0][Lane]
                              : roundToHalf(In[0].value(Lane), Mode)};
         }};
  C.PassesBits = From == scalar::Half;
  C.NeedsScratch = true;
  for (const char *Stem : Stems)
    for (const unsigned Width : AllWidths)
      if (const Access Form{Stem, Width}; Form.exists())
        addStore(C, Form, Suffix);
  List.push_back(std::move(C));
}

void addMemoryCases(Cases &List) {
  for (const std::string Stem : {"vload", "vload_half", "vloada_half"})
    for (const unsigned Width : AllWidths)
      if (const Access Form{Stem, Width}; Form.exists())
        addLoad(List, Form, Stem == "vload" ? scalar::Half : scalar::Float);

  addStores(List, scalar::Half, {"vstore"}, "", Rounding::NearestEven);
  for (const Scalar &From : {scalar::Float, scalar::Double})
    for (const auto &[Suffix, Mode] : roundingModes(Rounding::NearestEven))
      addStores(List, From, {"vstore_half", "vstorea_half"}, Suffix, Mode);
}

} // namespace hb
