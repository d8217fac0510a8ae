//===- Results.cpp - What a run measured ----------------------------------===//

#include "bench/Results.h"

#include "bench/Json.h"

using namespace llvm;

namespace hb::bench {

void Table::record(StringRef Function, StringRef Family,
                   const std::string &Name, Score Offered) {
  auto R = find_if(Rows, [&](const Row &R) { return R.Function == Function; });
  if (R == Rows.end())
    R = Rows.insert(R, {Function.str(), Family.str()});
  Score &Best = R->Scores.try_emplace(Name, Offered).first->second;
  const bool IsCost = Suite == "amdgcn" || Suite == "link";
  if (IsCost ? Offered.Value < Best.Value : Offered.Value > Best.Value)
    Best = Offered;
}

static json::Value toJSON(const Row &R) {
  json::Object Scores;
  for (const auto &[Name, S] : R.Scores) {
    json::Object Fields{{"value", S.Value}};
    if (S.Wrong >= 0)
      Fields["wrong"] = S.Wrong;
    if (S.Registers != 0)
      Fields["registers"] = S.Registers;
    Scores[Name] = std::move(Fields);
  }
  return json::Object{{"function", R.Function},
                      {"family", R.Family},
                      {"scores", std::move(Scores)}};
}

static json::Value toJSON(const Contestant &C) {
  return json::Object{
      {"name", C.Name}, {"note", C.Note}, {"skipped", C.Skipped}};
}

/// Writes an array with one element to a line, which keeps diffs readable.
template <typename T>
static void writeLines(json::OStream &J, StringRef Key,
                       const std::vector<T> &Elements) {
  J.attributeArray(Key, [&] {
    for (const T &Element : Elements)
      J.rawValue([&](raw_ostream &OS) { OS << toJSON(Element); });
  });
}

std::string toJSON(ArrayRef<Table> Tables) {
  std::string Text;
  raw_string_ostream OS(Text);
  json::OStream J(OS, /*IndentSize=*/1);
  J.array([&] {
    for (const Table &T : Tables)
      J.object([&] {
        J.attribute("suite", T.Suite);
        J.attribute("target", T.Target);
        J.attribute("form", T.Form);
        J.attribute("hardware", T.Hardware);
        J.attribute("skipped", T.Skipped);
        J.attribute("floor", T.Floor);
        writeLines(J, "contestants", T.Contestants);
        writeLines(J, "rows", T.Rows);
      });
  });
  return Text + "\n";
}

// llvm::json finds these by argument-dependent lookup.

static bool fromJSON(const json::Value &V, Score &S, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("value", S.Value) && O.mapOptional("wrong", S.Wrong) &&
         O.mapOptional("registers", S.Registers);
}

static bool fromJSON(const json::Value &V, Row &R, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("function", R.Function) && O.map("family", R.Family) &&
         O.map("scores", R.Scores);
}

static bool fromJSON(const json::Value &V, Contestant &C, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("name", C.Name) && O.map("note", C.Note) &&
         O.map("skipped", C.Skipped);
}

static bool fromJSON(const json::Value &V, Table &T, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("suite", T.Suite) && O.map("target", T.Target) &&
         O.map("form", T.Form) && O.map("hardware", T.Hardware) &&
         O.map("skipped", T.Skipped) && O.map("floor", T.Floor) &&
         O.map("contestants", T.Contestants) && O.map("rows", T.Rows);
}

Expected<std::vector<Table>> readTables(StringRef Path) {
  return readJSON<std::vector<Table>>(Path);
}

} // namespace hb::bench
