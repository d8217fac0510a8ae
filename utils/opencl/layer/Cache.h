//===- Cache.h - Compiled programs, kept between runs ---------------------===//
//
// One file for each entry, replaced in one step and checked when read, so no
// lock is needed. Whatever goes wrong with the cache only makes it miss.
//
// An entry is code that will run, and others may be able to write to the
// folder. So only the user's own files are read, and no link is followed.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_LAYER_CACHE_H
#define HB_OPENCL_LAYER_CACHE_H

#include "opencl/layer/Archive.h"
#include "opencl/layer/Binary.h"

namespace hb::layer {

class Cache {
public:
  /// An empty \p Directory disables the cache.
  explicit Cache(std::string Directory, uint64_t Capacity = uint64_t(256) << 20)
      : Directory(std::move(Directory)), Capacity(Capacity) {}

  template <typename T = BuildOutcome>
  std::optional<T> load(const std::string &Key) const {
    std::string StoredKey;
    T Value;
    if (!unseal(read(Key), StoredKey, Value) || StoredKey != Key)
      return std::nullopt;
    return Value;
  }

  template <typename T = BuildOutcome>
  void store(const std::string &Key, const T &Value) const {
    if (!Directory.empty())
      write(Key, seal(Key, Value));
  }

private:
  std::string read(const std::string &Key) const;
  void write(const std::string &Key, const std::string &Bytes) const;
  std::string pathOf(const std::string &Key) const;
  /// Removes the oldest entries that exceed the capacity.
  void trim() const;

  std::string Directory;
  uint64_t Capacity;
};

} // namespace hb::layer

#endif // HB_OPENCL_LAYER_CACHE_H
