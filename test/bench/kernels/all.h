//===- all.h - Instantiates every benchmarked builtin ---------------------===//
//
// The includer defines a macro for each shape of builtins.def, which takes the
// builtin's name, as well as HB_CONVERSION and BASELINE. WITHOUT_FAST leaves
// out the float half_* functions. A contestant that has the activations defines
// HB_ACTIVATION too.
//
//===----------------------------------------------------------------------===//

#define FAMILY_Transcendental(Shape, Name) Shape(Name)
#define FAMILY_Math(Shape, Name) Shape(Name)
#ifdef HB_ACTIVATION
#define FAMILY_Activation(Shape, Name) HB_ACTIVATION(Name)
#else
#define FAMILY_Activation(Shape, Name)
#endif
#define FAMILY_Common(Shape, Name)
#define FAMILY_Relational(Shape, Name)
#ifdef WITHOUT_FAST
#define FAMILY_Fast(Shape, Name)
#else
#define FAMILY_Fast(Shape, Name) Shape(Name)
#endif
#define HB_BUILTIN(Name, Shape, Family, Low, High) FAMILY_##Family(Shape, Name)

#include "../conversions.def"
#include "half-builtins/builtins.def"

BASELINE
