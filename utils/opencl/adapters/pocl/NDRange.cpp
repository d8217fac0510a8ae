//===- NDRange.cpp - The blocks that a launch is run in -------------------===//

#include "opencl/adapters/pocl/NDRange.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace hb {

static uint64_t volumeOf(const Sizes &S) {
  return SaturatingMultiply(SaturatingMultiply(S[0], S[1]), S[2]);
}

static uint64_t blockVolume(const LaunchFacts &L) {
  return volumeOf(L.LocalSize) * volumeOf(L.Groups);
}

/// Joins work-groups into blocks of at most \p Limit work-items. The first
/// \p Ragged dimensions may take a size that does not divide the global one.
static void growBlocks(LaunchFacts &L, const Sizes &Global, uint64_t Limit,
                       unsigned Ragged) {
  // A full register in the first dimension comes first, and then a choice of
  // tiles for the vectorizer.
  constexpr std::pair<unsigned, uint64_t> Steps[] = {
      {0, 16}, {1, 4}, {0, 64}, {1, 16}, {2, 16}};
  L.Groups = {1, 1, 1};
  for (const auto &[Dimension, Wanted] : Steps)
    for (uint64_t Size = L.blockSize(Dimension);
         isPowerOf2_64(Size) && Size < std::min(Wanted, Global[Dimension]) &&
         2 * blockVolume(L) <= Limit &&
         (Dimension < Ragged || Global[Dimension] % (2 * Size) == 0);
         Size *= 2)
      L.Groups[Dimension] *= 2;
  for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension)
    L.IsRagged[Dimension] = Global[Dimension] % L.blockSize(Dimension) != 0;
}

static void chooseBlocks(LaunchFacts &L, const Sizes &Global,
                         uint64_t ComputeUnits) {
  // Each thread should still get a block.
  const uint64_t Limit =
      std::clamp<uint64_t>(volumeOf(Global) / ComputeUnits, 16, 1024);
  // A ragged block needs masks, so it is the last resort.
  for (unsigned Ragged = 0; Ragged <= Dimensions; ++Ragged) {
    growBlocks(L, Global, Limit, Ragged);
    if ((L.blockSize(0) >= std::min<uint64_t>(8, Global[0]) || Ragged != 0) &&
        2 * blockVolume(L) > std::min<uint64_t>(Limit, 32))
      break;
  }
}

static bool isValid(const Sizes &Local, const Sizes &Global,
                    const TwinCandidate &Kernel, const DeviceLimits &Device) {
  for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension)
    if (Local[Dimension] == 0 || Global[Dimension] % Local[Dimension] != 0 ||
        Local[Dimension] > Device.GroupSides[Dimension])
      return false;
  return volumeOf(Local) <= Device.GroupSize &&
         (Kernel.RequiredSize.empty() || equal(Kernel.RequiredSize, Local));
}

std::optional<BlockedRange> divideIntoBlocks(const NDRange &Range,
                                             const TwinCandidate &Kernel,
                                             const DeviceLimits &Device,
                                             StringRef &Reason) {
  auto Decline = [&](StringRef Why) { return Reason = Why, std::nullopt; };
  if (Range.Dimensions == 0 || Range.Dimensions > Dimensions || !Range.Global)
    return Decline("the launch has no valid range");
  auto Complete = [&](const size_t *Given, uint64_t Default) {
    Sizes All = {Default, Default, Default};
    std::copy_n(Given, Given ? Range.Dimensions : 0, All.begin());
    return All;
  };
  const Sizes Offset = Complete(Range.Offset, 0),
              Global = Complete(Range.Global, 1),
              Local = Complete(Range.Local, 1);
  constexpr uint64_t Largest = uint64_t(1) << 62;
  if (volumeOf(Global) == 0 || volumeOf(Global) > Largest ||
      *std::max_element(Offset.begin(), Offset.end()) > Largest)
    return Decline("the launch has no valid range");
  if (!Range.Local &&
      (Kernel.Groups != Grouping::Ignored || !Kernel.RequiredSize.empty()))
    return Decline("it depends on its local size, which the launch leaves to "
                   "the driver");
  if (!isValid(Local, Global, Kernel, Device))
    return Decline("the local size does not suit it or the global size");
  if (volumeOf(Global) == 1 && !Kernel.HasLoop)
    return Decline("the launch has one work-item");

  BlockedRange Result = {};
  LaunchFacts &L = Result.Blocks;
  L.LocalSize = Kernel.Groups == Grouping::Ignored ? Sizes{1, 1, 1} : Local;
  if (Kernel.Groups != Grouping::Shared)
    chooseBlocks(L, Global, Device.ComputeUnits);
  Sizes Blocks = {};
  for (unsigned Dimension = 0; Dimension != Dimensions; ++Dimension) {
    L.HasOffset |= Offset[Dimension] != 0;
    L.IsSmall &= Offset[Dimension] + Global[Dimension] < LaunchFacts::SmallId;
    Blocks[Dimension] = divideCeil(Global[Dimension], L.blockSize(Dimension));
  }

  // The driver takes long to start a work-item, but needs enough of them to
  // keep its threads evenly busy.
  constexpr uint64_t ItemsForThread = 16;
  const uint64_t Each = std::clamp<uint64_t>(
      volumeOf(Blocks) / (ItemsForThread * Device.ComputeUnits), 1, Blocks[0]);
  Result.Items = {divideCeil(Blocks[0], Each), Blocks[1], Blocks[2]};
  Result.LastArgument = {Global[0], Global[1], Global[2], Each};
  return Result;
}

} // namespace hb
