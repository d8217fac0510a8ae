//===- Recipes.h - What each builtin's constants approximate --------------===//

#ifndef HB_FIT_RECIPES_H
#define HB_FIT_RECIPES_H

#include "generators/fit/Constants.h"

#include <functional>

namespace hb::fit {

class Seeder;

/// Where a target's math/kernels/exp2.h and log2.h get their values from.
enum class Kernels : uint8_t { Polynomial, Hardware };

struct Recipe {
  std::string Builtin;
  /// The lowest degree that is worth a search. The search tries higher ones
  /// while they may save exceptional cases.
  unsigned Degree;
  std::function<void(Seeder &, unsigned Degree)> Declare;

  /// The variants of a quotient differ in a factor that cancels, and so in how
  /// every step rounds. Other approximations have only the first.
  static constexpr unsigned Variants = 16;

  Constants seed(unsigned AtDegree, unsigned Variant = 0) const;
};

/// With hardware kernels, only the builtins that need constants of their own.
std::vector<Recipe> recipes(Kernels K);

} // namespace hb::fit

#endif // HB_FIT_RECIPES_H
