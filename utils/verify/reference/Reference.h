//===- Reference.h - The right answer for each builtin --------------------===//
//
// The rows of builtins.def, each with a function that gives its result:
//
//   uint64_t Bits = findReference("pow")->Evaluate({X, Y}).Value;
//
// Half results are correctly rounded to nearest even. All functions may be
// called from several threads.
//
//===----------------------------------------------------------------------===//

#ifndef HB_VERIFY_REFERENCE_REFERENCE_H
#define HB_VERIFY_REFERENCE_REFERENCE_H

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace hb {

/// The bit patterns of one lane's arguments, without the output pointer.
using Operands = std::array<uint64_t, 3>;

/// The bit patterns of one lane's results, zero-extended. Truth is 1.
struct Outcome {
  uint64_t Value = 0;
  uint64_t Stored = 0; ///< What goes through the output pointer, if any.
};

/// A row of builtins.def, which explains the fields.
struct Reference {
  std::string_view Name;
  bool IsExtension;
  std::string_view Shape;
  std::string_view Family;
  double Low;
  double High;
  Outcome (*Evaluate)(const Operands &);
  /// Evaluate for many lanes, several times as fast. The arrays hold the types
  /// that Shape names, with truth as 1 in a short.
  void (*EvaluateArrays)(const std::array<const void *, 3> &In,
                         const std::array<void *, 2> &Out, size_t Lanes);
  /// The two results before they are rounded, for measuring errors. Not
  /// meaningful for the builtins that only move bits, nor for nextafter.
  std::array<double, 2> (*Unrounded)(const Operands &);

  std::string nameInOpenCL() const {
    return (IsExtension ? "hb_" : "") + std::string(Name);
  }
};

std::span<const Reference> references();

/// Returns null if builtins.def has no such row.
const Reference *findReference(std::string_view Name);

} // namespace hb

#endif // HB_VERIFY_REFERENCE_REFERENCE_H
