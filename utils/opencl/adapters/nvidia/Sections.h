//===- Sections.h - The parts of a prelude that a program needs -----------===//

#ifndef HB_OPENCL_ADAPTERS_NVIDIA_SECTIONS_H
#define HB_OPENCL_ADAPTERS_NVIDIA_SECTIONS_H

#include "opencl/source/Words.h"

#include "llvm/ADT/ArrayRef.h"

namespace hb {

/// Starts a section, and is followed by the names that it defines.
constexpr llvm::StringLiteral SectionMark = "\n//! ";

/// The sections of \p Texts that a program with the words \p Used may need,
/// with the earlier ones that those need in turn.
std::string selectSections(llvm::ArrayRef<llvm::StringRef> Texts,
                           const Words &Used);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_NVIDIA_SECTIONS_H
