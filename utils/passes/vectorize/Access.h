//===- Access.h - Where the lanes of a load or a store lie in memory ------===//

#ifndef HB_PASSES_VECTORIZE_ACCESS_H
#define HB_PASSES_VECTORIZE_ACCESS_H

#include "passes/vectorize/Shapes.h"

#include <bit>

namespace hb {

struct Processor {
  explicit Processor(const llvm::Function &F,
                     llvm::FunctionAnalysisManager &Analyses);

  /// Whether loads and stores can be masked in units of \p Bytes.
  bool masks(unsigned Bytes) const {
    return HasMaskRegisters || (Bytes >= 4 && RegisterBytes >= 32);
  }

  unsigned RegisterBytes, Registers;
  bool HasMaskRegisters, HasHalfArithmetic;
};

/// Lanes at known, short distances form a *run*, which moves in a few *pieces*
/// of one size. Each run has an address of its own, that of its *leader*.
struct Access {
  /// For \p I, if its address has the shape \p Address.
  Access(const llvm::Instruction &I, const Shape &Address, unsigned Lanes,
         const Processor &On);

  /// Whether the elements of \p I have 8, 16, 32 or 64 bits, as they must.
  static bool movesWords(const llvm::Instruction &I);

  /// The better of the sure shape and the likely one, which needs a check.
  static bool trustsGuess(const llvm::Instruction &I, const Shapes &Known,
                          const Processor &On);

  unsigned runs() const { return 1U << std::popcount(LeaderBits); }
  unsigned piecesInRun() const {
    return llvm::divideCeil(RunBytes, PieceBytes);
  }
  /// The last piece of a run ends with the run, and may overlap the one before.
  uint64_t startOfPiece(unsigned Piece) const {
    return std::min<uint64_t>(uint64_t(Piece) * PieceBytes,
                              RunBytes - PieceBytes);
  }
  /// The lane that leads the run \p Run.
  unsigned leader(unsigned Run) const;
  unsigned runOf(unsigned Lane) const;
  /// Where \p Lane starts in its run.
  uint64_t startOfLane(unsigned Lane) const {
    return Address.offsetOf(Lane & RunBits) - FirstByte;
  }

  /// In instructions.
  double cost() const;

  Shape Address;
  /// What one lane moves.
  uint64_t LaneBytes;
  /// The lanes' bits that count within a run, and those that count runs.
  unsigned RunBits = 0, LeaderBits = 0;
  /// Where a run starts, from its leader's address.
  int64_t FirstByte = 0;
  uint64_t RunBytes, PieceBytes;
  /// The largest unit, up to eight bytes, that no lane's boundary cuts.
  unsigned UnitBytes;
  /// Whether each byte of a run belongs to exactly one lane.
  bool IsDense = true;
};

/// The buffer or variable that \p Pointer points into; null if that is not
/// known.
llvm::Value *objectOf(const llvm::Value *Pointer);

} // namespace hb

#endif // HB_PASSES_VECTORIZE_ACCESS_H
