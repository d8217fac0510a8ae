//===- Exports.cpp - The functions that a library defines -----------------===//

#include "tools/cli/Exports.h"

#include "support/Installation.h"
#include "support/Signature.h"
#include "support/Spelling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hb {

Expected<std::vector<Export>> readExports(const Target &For) {
  Expected<std::string> Library = findLibrary(For);
  if (!Library)
    return Library.takeError();
  Expected<ProcessResult> Symbols =
      runLLVMTool("llvm-nm", {"--defined-only", "--extern-only",
                              "--just-symbol-name", *Library});
  if (!Symbols)
    return Symbols.takeError();

  std::vector<Export> Exports;
  for (StringRef Symbol : split(StringRef(Symbols->Output).trim(), '\n'))
    Exports.push_back(
        {Symbol.str(), openCLSignature(Symbol, For.architecture())});
  sort(Exports, [](const Export &A, const Export &B) {
    return StringRef(A.Signature).compare_numeric(B.Signature) < 0;
  });
  return Exports;
}

Expected<std::vector<Export>> overloadsOf(StringRef Name,
                                          const std::vector<Export> &Exports) {
  std::vector<Export> Overloads;
  std::vector<std::string> Names;
  for (const Export &Candidate : Exports) {
    if (Candidate.name() == Name)
      Overloads.push_back(Candidate);
    Names.push_back(Candidate.name().str());
  }
  if (Overloads.empty())
    return unknownName("builtin", Name, Names);
  return Overloads;
}

} // namespace hb
