//===- Json.h - Reading a JSON file into a structure ----------------------===//

#ifndef HB_BENCH_JSON_H
#define HB_BENCH_JSON_H

#include "support/Files.h"

#include "llvm/Support/JSON.h"

namespace hb::bench {

/// Needs a fromJSON for T. Errors name the file.
template <typename T> llvm::Expected<T> readJSON(llvm::StringRef Path) {
  llvm::Expected<std::string> Contents = readFile(Path);
  if (!Contents)
    return Contents.takeError();
  llvm::StringRef Text = *Contents;
  Text.consume_front("\xef\xbb\xbf");
  llvm::Expected<T> Parsed = llvm::json::parse<T>(Text);
  if (!Parsed)
    return llvm::createFileError(Path, Parsed.takeError());
  return Parsed;
}

} // namespace hb::bench

#endif // HB_BENCH_JSON_H
