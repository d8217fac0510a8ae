//===- Table.h - One target's functions -----------------------------------===//

#ifndef HB_C_LIBRARY_TABLE_H
#define HB_C_LIBRARY_TABLE_H

namespace hb {

struct Table {
#define HB_EXPORT(Name, ...) void *Name;
#include "c-library/Functions.def"
};

} // namespace hb

#endif // HB_C_LIBRARY_TABLE_H
