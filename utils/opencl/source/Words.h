//===- Words.h - What the words of a source reveal ------------------------===//
//
// This reads OpenCL C without preprocessing it, so it also sees what a
// directive leaves out. It does skip comments and literals.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_SOURCE_WORDS_H
#define HB_OPENCL_SOURCE_WORDS_H

#include "llvm/ADT/StringSet.h"

#include <string>
#include <vector>

namespace hb {

enum class HalfUse {
  None,
  /// There is the word half, but perhaps only for core OpenCL C's vload_half
  /// and vstore_half.
  Storage,
  Extension,
};

struct Words {
  Words() = default;
  explicit Words(llvm::StringRef Text) { add(Text); }

  /// Returns the names of the files that \p Text includes, as written.
  std::vector<std::string> add(llvm::StringRef Text);
  bool contain(llvm::StringRef Word) const { return All.contains(Word); }
  /// Whether \p Name is one of the words, or macros may paste it together.
  bool maySpell(llvm::StringRef Name) const;
  HalfUse needHalf() const;

  /// Identifiers and numbers.
  llvm::StringSet<> All;
  /// Whether a word that could include a file stands anywhere, be it in what
  /// seems to be a comment.
  bool MayInclude = false;
  /// Whether a macro names an included file.
  bool HasComputedInclude = false;
  /// Whether a macro makes words with ##.
  bool Pastes = false;
};

bool isWordCharacter(char C);

/// Skips white space and comments.
llvm::StringRef afterComments(llvm::StringRef Text);

/// Skips a literal whose quote has been read. An open one ends with its line.
llvm::StringRef afterLiteral(llvm::StringRef Text, char Quote);

} // namespace hb

#endif // HB_OPENCL_SOURCE_WORDS_H
