//===- ModuleReport.h - What the device link says of a module -------------===//

#ifndef HB_SUPPORT_MODULEREPORT_H
#define HB_SUPPORT_MODULEREPORT_H

#include "support/LaunchFacts.h"
#include "support/SPIRVModule.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace hb {

struct KernelArgument {
  std::string Name, Type;
  /// Such as "restrict const" and "read_only".
  std::string TypeQualifiers, Access;
  /// Numbered as in SPIR on every target.
  unsigned AddressSpace = 0;
};

struct KernelDescription {
  std::string Name;
  std::vector<KernelArgument> Parameters = {};
  /// Such as "vec_type_hint(half4)", separated by spaces.
  std::string Attributes = {};
};

/// A kernel that may get a twin, and what a launch must know to find one.
struct TwinCandidate {
  enum Kind : char { Buffer = 'b', Image = 'm', Integer = 'i', Other = '-' };

  std::string Name;
  /// A Kind for each.
  std::string Parameters = {};
  Grouping Groups = Grouping::Ignored;
  /// From reqd_work_group_size; empty if there is none.
  std::vector<uint64_t> RequiredSize = {};
  bool HasLoop = false;
};

struct ModuleReport {
  std::vector<KernelDescription> Kernels;
  /// The symbols of the functions that are called but not defined.
  std::vector<std::string> Undefined;
  /// Of the SPIR-V that its parts were read from, if any.
  SPIRVDialect Dialect = {.Version = 0};
  std::vector<TwinCandidate> Candidates = {};
  /// If its kernel is a twin, the LaunchFacts that it needs, as JSON.
  std::string TwinFor = {};

  std::string toJSON() const;
  static llvm::Expected<ModuleReport> fromJSON(llvm::StringRef Text);
};

} // namespace hb

#endif // HB_SUPPORT_MODULEREPORT_H
