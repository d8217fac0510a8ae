//===- Options.cpp - OpenCL's build options -------------------------------===//

#include "opencl/source/Options.h"

#include "support/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace hb {

/// Valid when compiling and when linking, where they only give permission.
constexpr const char *MathOptions[] = {
    "-cl-denorms-are-zero", "-cl-no-signed-zeros",
    "-cl-unsafe-math-optimizations", "-cl-finite-math-only",
    "-cl-fast-relaxed-math"};

constexpr const char *CompilerOptions[] = {
    "-w",
    "-Werror",
    "-cl-single-precision-constant",
    "-cl-fp32-correctly-rounded-divide-sqrt",
    "-cl-strict-aliasing",
    "-cl-uniform-work-group-size",
    "-cl-mad-enable",
    "-cl-std=CL1.0",
    "-cl-std=CL1.1",
    "-cl-std=CL1.2",
    "-cl-std=CL2.0",
    "-cl-std=CL3.0",
    "-cl-std=CLC++",
    "-cl-std=CLC++1.0",
    "-cl-std=CLC++2021"};

/// Argument information is always there, and the other two change no result.
constexpr const char *IgnoredOptions[] = {"-cl-kernel-arg-info",
                                          "-cl-no-subgroup-ifp", "-g"};

/// OpenCL groups with double quotes only, and -DC='a' and -IC:\dir keep their
/// punctuation: just the rules of a Windows command line.
static Arguments tokenize(StringRef Text) {
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Words;
  cl::TokenizeWindowsCommandLine(Text, Saver, Words);
  return {Words.begin(), Words.end()};
}

static bool isVendors(const std::string &Word) {
  return Word.starts_with("-cl-nv-");
}

/// An empty word has to show in a message too.
static std::string spelt(const std::string &Word) {
  return Word.empty() ? "\"\"" : Word;
}

BuildOptions::BuildOptions(std::string Given)
    : Text(std::move(Given)), Words(tokenize(Text)) {
  for (size_t I = 0; I != Words.size(); ++I) {
    std::string Word = Words[I];
    bool TakesValue = Word.starts_with("-D") || Word.starts_with("-U") ||
                      Word.starts_with("-I");
    if (TakesValue && Word.size() == 2 && I + 1 != Words.size())
      Word += Words[++I];

    if (TakesValue && Word.size() > 2) {
      Clang.push_back(Word);
      if (Word.starts_with("-I"))
        IncludeDirectories.push_back(Word.substr(2));
    } else if (is_contained(MathOptions, Word) ||
               is_contained(CompilerOptions, Word)) {
      Clang.push_back(Word);
    } else if (Word == "-cl-std=CL3.1") {
      // It adds no syntax, and clang does not know it before release 23.
      append_range(Clang, Arguments{"-cl-std=CL3.0", "-D__HB_OPENCL_C_3_1"});
    } else if (Word == "-cl-opt-disable") {
      Clang.emplace_back("-O0");
    } else if (Invalid.empty() && !is_contained(IgnoredOptions, Word) &&
               !isVendors(Word)) {
      Invalid = spelt(Word);
    }
  }
}

bool BuildOptions::has(StringRef Option) const {
  return is_contained(Words, Option);
}

std::string BuildOptions::invalidForLinker() const {
  for (const std::string &Word : Words) {
    const bool IsForLibrary =
        Word == "-create-library" || Word == "-enable-link-options";
    if (IsForLibrary
            ? !createsLibrary()
            : !is_contained(MathOptions, Word) &&
                  !is_contained(IgnoredOptions, Word) && !isVendors(Word))
      return spelt(Word);
  }
  return "";
}

std::string BuildOptions::forLoading() const {
  Arguments Kept = Words;
  std::erase_if(Kept, [](const std::string &Word) {
    return !isVendors(Word) && Word != "-cl-denorms-are-zero";
  });
  return join(Kept, " ");
}

std::string extraOptions() {
  return environmentValue("POCL_EXTRA_BUILD_FLAGS");
}

} // namespace hb
