//===- ZerosTest.cpp - No result rests on the sign of an fma's zero -------===//
//
// A driver that takes SPIR-V brings its own float fma. Here the sources of
// spirv64 run on one that gives its zeros other signs, and must not notice.
//
//===----------------------------------------------------------------------===//

#include "support/Processor.h"
#include "verify/reference/Half.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

#include <array>

using namespace hb;

struct alignas(8) Half4 : std::array<uint16_t, 4> {};

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage)
extern "C" {
uint32_t hb_sign_kept, hb_sign_flipped;

using ZeroProbe = void(Half4 *Out, const Half4 *In, size_t Count);
#define PROBE(Name, Call) ZeroProbe zeros_##Name;
#include "Zeros.def"
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)

/// Triples: every x beside itself and the values that make things cancel, and
/// then the combinations of those values, which differ from lane to lane.
static const std::vector<Half4> &cancellingInputs() {
  static const auto Inputs = [] {
    constexpr uint16_t Values[] = {0,      0x8000, 0x3c00, 0xbc00,
                                   0x4000, 0xc000, 0x3800, 0x7c00};
    std::vector<Half4> Made;
    auto Add = [&](auto... Of) {
      for (unsigned I = 0; I != 1 << 16; I += 4)
        (Made.push_back({{uint16_t(Of(I)), uint16_t(Of(I + 1)),
                          uint16_t(Of(I + 2)), uint16_t(Of(I + 3))}}),
         ...);
    };
    auto Same = [](unsigned X) { return X; };
    auto Any = [&](unsigned Seed) {
      return [&, Seed](unsigned I) {
        return Values[(I * I + Seed) * Seed * 2654435761U >> 29];
      };
    };
    Add(Same, Same, Any(1));
    Add(Same, [](unsigned X) { return X ^ HalfSignBit; }, Any(3));
    for (const uint16_t Y : Values)
      Add(Same, [&](unsigned) { return Y; }, Any(5));
    Add(Any(7), Same, Any(9));
    Add(Any(11), Any(13), Any(15));
    return Made;
  }();
  return Inputs;
}

static void expectNoChange(ZeroProbe *Builtin) {
  if (!processorRuns(llvm::cantFail(findTarget("x86_64-v3"))))
    GTEST_SKIP() << "the probes are built for x86_64-v3";
  const std::vector<Half4> &In = cancellingInputs();
  auto Run = [&](uint32_t Kept, uint32_t Flipped) {
    hb_sign_kept = Kept << 31;
    hb_sign_flipped = Flipped << 31;
    std::vector<Half4> Out(In.size() / 3 * 2);
    Builtin(Out.data(), In.data(), In.size() / 3);
    return Out;
  };
  const std::vector<Half4> Right = Run(1, 0);
  for (const std::vector<Half4> &Got : {Run(0, 0), Run(0, 1), Run(1, 1)})
    for (size_t I = 0; I != Got.size(); ++I)
      for (size_t Lane = 0; Lane != 4; ++Lane)
        if (Got[I][Lane] != Right[I][Lane] &&
            !(isHalfNaN(Got[I][Lane]) && isHalfNaN(Right[I][Lane])))
          FAIL() << llvm::utohexstr(In[I / 2 * 3][Lane]) << ", "
                 << llvm::utohexstr(In[I / 2 * 3 + 1][Lane]) << " gives "
                 << llvm::utohexstr(Got[I][Lane]) << ", not "
                 << llvm::utohexstr(Right[I][Lane]);
}

#define PROBE(Name, Call)                                                      \
  TEST(Zeros, Name) { expectNoChange(zeros_##Name); }
#include "Zeros.def"
