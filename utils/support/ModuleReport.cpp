//===- ModuleReport.cpp - What the device link says of a module -----------===//

#include "support/ModuleReport.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace hb {

static json::Value toJSON(const KernelArgument &A) {
  return json::Object{{"name", A.Name},
                      {"type", A.Type},
                      {"qualifiers", A.TypeQualifiers},
                      {"access", A.Access},
                      {"space", A.AddressSpace}};
}

static bool fromJSON(const json::Value &V, KernelArgument &A, json::Path P) {
  json::ObjectMapper O(V, P);
  int Space = 0;
  const bool IsGood = O && O.map("name", A.Name) && O.map("type", A.Type) &&
                      O.map("qualifiers", A.TypeQualifiers) &&
                      O.map("access", A.Access) && O.map("space", Space);
  A.AddressSpace = Space;
  return IsGood;
}

static json::Value toJSON(const KernelDescription &K) {
  return json::Object{{"name", K.Name},
                      {"arguments", K.Parameters},
                      {"attributes", K.Attributes}};
}

static bool fromJSON(const json::Value &V, KernelDescription &K, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("name", K.Name) && O.map("arguments", K.Parameters) &&
         O.map("attributes", K.Attributes);
}

static json::Value toJSON(const TwinCandidate &K) {
  return json::Object{{"name", K.Name},
                      {"parameters", K.Parameters},
                      {"grouping", static_cast<int>(K.Groups)},
                      {"required-size", K.RequiredSize},
                      {"loop", K.HasLoop}};
}

static bool fromJSON(const json::Value &V, TwinCandidate &K, json::Path P) {
  json::ObjectMapper O(V, P);
  int Groups = 0;
  const bool IsGood =
      O && O.map("name", K.Name) && O.map("parameters", K.Parameters) &&
      O.map("grouping", Groups) && O.map("required-size", K.RequiredSize) &&
      O.map("loop", K.HasLoop);
  K.Groups = static_cast<Grouping>(Groups);
  return IsGood;
}

static bool fromJSON(const json::Value &V, ModuleReport &R, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("kernels", R.Kernels) && O.map("undefined", R.Undefined) &&
         O.map("spirv-version", R.Dialect.Version) &&
         O.map("spirv-extensions", R.Dialect.Extensions) &&
         O.map("twin-candidates", R.Candidates) && O.map("twin-for", R.TwinFor);
}

std::string ModuleReport::toJSON() const {
  return formatv("{0:2}\n", json::Value(json::Object{
                                {"kernels", Kernels},
                                {"undefined", Undefined},
                                {"twin-candidates", Candidates},
                                {"twin-for", TwinFor},
                                {"spirv-version", Dialect.Version},
                                {"spirv-extensions", Dialect.Extensions}}));
}

Expected<ModuleReport> ModuleReport::fromJSON(StringRef Text) {
  return json::parse<ModuleReport>(Text, "the device link's report");
}

} // namespace hb
