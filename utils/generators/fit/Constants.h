//===- Constants.h - The constants of one builtin -------------------------===//

#ifndef HB_FIT_CONSTANTS_H
#define HB_FIT_CONSTANTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <string>
#include <vector>

namespace hb::fit {

/// One number that the search may change.
struct Coefficient {
  double Value = 0;
  /// A change that costs about as much accuracy as the seed already lacks. Zero
  /// fixes the value.
  double Step = 0;
  /// Whether the value is stored as the sum of two floats.
  bool IsPrecise = false;
  /// How far this one should move to make up for a change of 1 in each of the
  /// coefficients just before it. The last entry is for the nearest.
  std::vector<double> Pull = {};

  /// The nearest value that can be stored.
  double round(double X) const;
  /// The move that makes up for \p Changes to all earlier coefficients.
  double follow(llvm::ArrayRef<double> Changes) const;
};

/// One variable of the generated header.
struct Variable {
  enum Kind : uint8_t { Scalar, Polynomial, LowParts };
  std::string Name;
  std::string Comment;
  Kind Form;
  /// Indices of coefficients.
  std::vector<size_t> Entries;
};

/// A half of the generated header that the search takes as given.
struct Threshold {
  std::string Name;
  std::string Definition;
  double Value;
};

/// An input that is still misrounded, and the bits that are wrong.
struct ExceptionalCase {
  uint16_t Input;
  uint16_t Flip;
};

struct ExceptionalCases {
  std::vector<ExceptionalCase> List;
  /// Whether each entry stands for the negated input too.
  bool EitherSign = false;
};

struct Constants {
  std::string Builtin;
  std::vector<Coefficient> Coefficients = {};
  std::vector<Variable> Variables = {};
  std::vector<Threshold> Thresholds = {};

  std::vector<double> values() const;

  /// Appends the floats that \p Values give to the variables, in order.
  void flatten(llvm::ArrayRef<double> Values, std::vector<float> &Out) const;

  /// The header that the library includes, less its opening comment. \p Fixes
  /// is null for a builtin that takes no exceptional cases.
  std::string header(llvm::ArrayRef<double> Values,
                     const ExceptionalCases *Fixes) const;

  /// A header whose variables read the flattened values from the array `fit`.
  std::string adjustableHeader() const;
};

} // namespace hb::fit

#endif // HB_FIT_CONSTANTS_H
