//===- Archive.h - Records as checksummed bytes ---------------------------===//
//
// Program binaries and cache entries share one format: a tag, a digest, and
// then fields, each a 64-bit number or a length and that many elements. A
// struct takes part through an overload of fields(), which lists its members.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_LAYER_ARCHIVE_H
#define HB_OPENCL_LAYER_ARCHIVE_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <cstring>
#include <string>
#include <tuple>
#include <vector>

namespace hb::layer {

/// The BLAKE3 hash of \p Bytes, in hexadecimal.
std::string digest(llvm::StringRef Bytes);

/// Whether \p Bytes claim to come from seal(), intact or not.
bool looksSealed(llvm::StringRef Bytes);

namespace archive {

/// Raise this when a fields() overload changes.
constexpr unsigned FormatVersion = 3;

std::string wrap(llvm::StringRef Payload);
/// Empty if \p Bytes are damaged or from another version of the format.
llvm::StringRef unwrap(llvm::StringRef Bytes, unsigned Version = FormatVersion);

template <typename T> struct Codec;

template <typename T> void write(std::string &Out, const T &Value) {
  Codec<T>::write(Out, Value);
}
template <typename T> bool read(llvm::StringRef &In, T &Value) {
  return Codec<T>::read(In, Value);
}

template <typename T> struct Codec {
  static void write(std::string &Out, const T &Record) {
    std::apply([&](auto &...Field) { (archive::write(Out, Field), ...); },
               fields(const_cast<T &>(Record)));
  }
  static bool read(llvm::StringRef &In, T &Record) {
    return std::apply(
        [&](auto &...Field) { return (archive::read(In, Field) && ...); },
        fields(Record));
  }
};

template <typename T>
  requires std::is_integral_v<T> || std::is_enum_v<T>
struct Codec<T> {
  static void write(std::string &Out, T Value) {
    const auto Number = static_cast<uint64_t>(Value);
    Out.append(reinterpret_cast<const char *>(&Number), sizeof Number);
  }
  static bool read(llvm::StringRef &In, T &Value) {
    uint64_t Number = 0;
    if (In.size() < sizeof Number)
      return false;
    std::memcpy(&Number, In.data(), sizeof Number);
    In = In.drop_front(sizeof Number);
    Value = static_cast<T>(Number);
    return true;
  }
};

template <> struct Codec<std::string> {
  static void write(std::string &Out, const std::string &Text) {
    archive::write(Out, Text.size());
    Out += Text;
  }
  static bool read(llvm::StringRef &In, std::string &Text) {
    size_t Size = 0;
    if (!archive::read(In, Size) || Size > In.size())
      return false;
    Text = In.take_front(Size);
    In = In.drop_front(Size);
    return true;
  }
};

template <typename T> struct Codec<std::vector<T>> {
  static void write(std::string &Out, const std::vector<T> &Elements) {
    archive::write(Out, Elements.size());
    for (const T &Element : Elements)
      archive::write(Out, Element);
  }
  static bool read(llvm::StringRef &In, std::vector<T> &Elements) {
    size_t Size = 0;
    bool IsGood = archive::read(In, Size);
    while (IsGood && Elements.size() != Size)
      IsGood = archive::read(In, Elements.emplace_back());
    return IsGood;
  }
};

} // namespace archive

/// The values one after another, such that different values never collide.
template <typename... T> std::string encode(const T &...Values) {
  std::string Bytes;
  (archive::write(Bytes, Values), ...);
  return Bytes;
}

template <typename... T> std::string seal(const T &...Values) {
  return archive::wrap(encode(Values...));
}

/// Reads what encode() wrote into default-constructed values.
template <typename... T> bool decode(llvm::StringRef Bytes, T &...Values) {
  return (archive::read(Bytes, Values) && ...) && Bytes.empty();
}

template <typename... T> bool unseal(llvm::StringRef Bytes, T &...Values) {
  return decode(archive::unwrap(Bytes), Values...);
}

} // namespace hb::layer

#endif // HB_OPENCL_LAYER_ARCHIVE_H
