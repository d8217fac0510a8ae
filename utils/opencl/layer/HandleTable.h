//===- HandleTable.h - The layer's records of the driver's objects --------===//

#ifndef HB_OPENCL_LAYER_HANDLETABLE_H
#define HB_OPENCL_LAYER_HANDLETABLE_H

#include <map>
#include <memory>
#include <mutex>

namespace hb::layer {

/// Keeps a record for as long as the application holds the handle. We count
/// for ourselves because a driver's count includes references of its own.
template <typename Handle, typename Record> class HandleTable {
public:
  void add(Handle Key, std::shared_ptr<Record> Value) {
    std::scoped_lock Lock(Mutex);
    Entries[Key] = {std::move(Value), 1};
  }

  /// Null for a handle that has no record.
  std::shared_ptr<Record> find(Handle Key) {
    std::scoped_lock Lock(Mutex);
    auto Found = Entries.find(Key);
    return Found == Entries.end() ? nullptr : Found->second.Value;
  }

  void retain(Handle Key) {
    std::scoped_lock Lock(Mutex);
    if (auto Found = Entries.find(Key); Found != Entries.end())
      ++Found->second.References;
  }

  /// Returns the record if that was the last reference. Call this before the
  /// driver's release, after which another object may get the same handle.
  std::shared_ptr<Record> release(Handle Key) {
    std::scoped_lock Lock(Mutex);
    auto Found = Entries.find(Key);
    if (Found == Entries.end() || --Found->second.References != 0)
      return nullptr;
    return std::move(Entries.extract(Found).mapped().Value);
  }

  /// Never destroyed, since applications release objects while they exit.
  static HandleTable &instance() {
    static auto *Table = new HandleTable;
    return *Table;
  }

private:
  struct Entry {
    std::shared_ptr<Record> Value;
    unsigned References = 0;
  };

  std::mutex Mutex;
  std::map<Handle, Entry> Entries;
};

} // namespace hb::layer

#endif // HB_OPENCL_LAYER_HANDLETABLE_H
