//===- all.h - Instantiates every benchmarked builtin ---------------------===//
//
// The includer defines a macro for each shape of builtins.def, which takes the
// builtin's name, as well as HB_CONVERSION and BASELINE.
//
//===----------------------------------------------------------------------===//

#define FAMILY_Transcendental(Shape, Name) Shape(Name)
#define FAMILY_Math(Shape, Name) Shape(Name)
#define FAMILY_Common(Shape, Name)
#define FAMILY_Relational(Shape, Name)
#define FAMILY_Fast(Shape, Name)
#define HB_BUILTIN(Name, Shape, Family, Low, High) FAMILY_##Family(Shape, Name)

#include "../conversions.def"
#include "half-builtins/builtins.def"

BASELINE
