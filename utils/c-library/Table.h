//===- Table.h - One target's functions -----------------------------------===//

#ifndef HB_C_LIBRARY_TABLE_H
#define HB_C_LIBRARY_TABLE_H

namespace hb {

struct Table {
  struct Forms {
    void *Scalar;
    void *Array;
  };
#define HB_MATH(Name) Forms Name;
#define HB_CONVERSION(Name, To, From) Forms Name;
#include "c-library/Functions.def"
};

} // namespace hb

#endif // HB_C_LIBRARY_TABLE_H
