//===- Cache.h - Compiled programs, kept between runs ---------------------===//
//
// One file for each entry, replaced in one step and checked when read, so no
// lock is needed. Whatever goes wrong with the cache only makes it miss.
//
// An entry is code that will run, and others may be able to write to the
// folder. So only the user's own files are read, and no link is followed.
//
//===----------------------------------------------------------------------===//

#ifndef HB_LAYER_CACHE_H
#define HB_LAYER_CACHE_H

#include "layer/Binary.h"

namespace hb::layer {

class Cache {
public:
  /// An empty \p Directory disables the cache.
  explicit Cache(std::string Directory, uint64_t Capacity = uint64_t(256) << 20)
      : Directory(std::move(Directory)), Capacity(Capacity) {}

  std::optional<BuildOutcome> load(const std::string &Key) const;

  void store(const std::string &Key, const BuildOutcome &Value) const;

private:
  std::string pathOf(const std::string &Key) const;
  /// Removes the oldest entries that exceed the capacity.
  void trim() const;

  std::string Directory;
  uint64_t Capacity;
};

} // namespace hb::layer

#endif // HB_LAYER_CACHE_H
