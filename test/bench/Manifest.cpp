//===- Manifest.cpp - The kernels that the build prepared -----------------===//

#include "bench/Manifest.h"

#include "bench/Json.h"

using namespace llvm;

namespace hb::bench {
namespace {

/// A skipped contestant has no file, and the reason as its note.
struct Entry {
  std::string Suite, Target, Form, Name, Note, File;
};

bool fromJSON(const json::Value &V, Entry &E, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("suite", E.Suite) && O.map("target", E.Target) &&
         O.map("form", E.Form) && O.map("name", E.Name) &&
         O.map("note", E.Note) && O.map("file", E.File);
}

} // namespace

Expected<std::vector<Contest>> readManifest(StringRef Directory) {
  auto Entries =
      readJSON<std::vector<Entry>>((Directory + "/manifest.json").str());
  if (!Entries)
    return Entries.takeError();

  std::vector<Contest> Contests;
  for (const Entry &E : *Entries) {
    auto C = find_if(Contests, [&](const Contest &C) {
      const Table &T = C.Results;
      return T.Suite == E.Suite && T.Target == E.Target && T.Form == E.Form;
    });
    if (C == Contests.end())
      C = Contests.insert(C, Contest{Table{E.Suite, E.Target, E.Form}});

    std::vector<Contestant> &Known = C->Results.Contestants;
    if (E.Name != Floor &&
        none_of(Known, [&](const Contestant &K) { return K.Name == E.Name; }))
      Known.push_back({E.Name, E.Note, E.File.empty()});
    if (!E.File.empty())
      C->Modules.push_back({E.Name, (Directory + "/" + E.File).str()});
    else if (E.Name == Ours)
      C->Results.Skipped = E.Note;
  }
  return Contests;
}

} // namespace hb::bench
