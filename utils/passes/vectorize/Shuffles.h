//===- Shuffles.h - Moving elements between registers ---------------------===//
//
// A back end lowers a shuffle of two registers well, and one of many registers
// an element at a time. These functions emit only the first kind.
//
//===----------------------------------------------------------------------===//

#ifndef HB_PASSES_VECTORIZE_SHUFFLES_H
#define HB_PASSES_VECTORIZE_SHUFFLES_H

#include "passes/Support.h"

namespace hb {

using Values = llvm::SmallVector<llvm::Value *, 4>;
using Indices = llvm::SmallVector<int, 64>;

/// Records of equal fields, such as the half4 of each lane, scattered over
/// registers.
struct Records {
  llvm::Type *Field;
  unsigned Width;
  /// All of one type, whose size is a multiple of a field's.
  Values Registers = {};
  /// Where each field of each record is, counting fields through the registers.
  Indices Places = {};

  /// From one vector that has the records side by side.
  static Records fromWhole(llvm::Value *Whole, unsigned Width);
  /// From one vector for each field.
  static Records fromFields(llvm::IRBuilderBase &B,
                            llvm::ArrayRef<llvm::Value *> Fields);

  unsigned count() const { return Places.size() / Width; }

  /// The vector of the fields at \p Wanted, an index into Places or -1 each.
  llvm::Value *select(llvm::IRBuilderBase &B, llvm::ArrayRef<int> Wanted) const;
  llvm::Value *whole(llvm::IRBuilderBase &B) const;
  Values fields(llvm::IRBuilderBase &B) const;
};

} // namespace hb

#endif // HB_PASSES_VECTORIZE_SHUFFLES_H
