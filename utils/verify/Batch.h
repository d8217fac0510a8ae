//===- Batch.h - Arrays of arguments or of results ------------------------===//

#ifndef HB_VERIFY_BATCH_H
#define HB_VERIFY_BATCH_H

#include "verify/reference/Convert.h"
#include "verify/reference/Reference.h"

#include <cstring>
#include <vector>

namespace hb {

/// Every vector width divides this, and so it divides the size of every batch.
constexpr size_t LaneMultiple = 48;

/// An array of one scalar type, aligned for any vector of it. Lanes are read
/// and written as bit patterns.
class Column {
public:
  /// Keeps the storage where it can, and with it the old contents.
  void reshape(const Scalar &NewType, size_t NewLanes) {
    Type = NewType;
    Lanes = NewLanes;
    if (Storage.size() * sizeof(Block) < bytes())
      Storage.resize((bytes() / sizeof(Block)) + 1);
  }

  const Scalar &type() const { return Type; }
  size_t bytes() const { return Lanes * Type.Size; }
  void *data() { return Storage.data(); }
  const void *data() const { return Storage.data(); }

  /// Calls \p Action with a zero of the unsigned type that has a lane's size.
  template <typename Fn> auto withLaneType(Fn Action) const {
    if (Type.Size == 2)
      return Action(uint16_t());
    if (Type.Size == 4)
      return Action(uint32_t());
    if (Type.Size == 1)
      return Action(uint8_t());
    return Action(uint64_t());
  }

  template <typename T> const T *as() const {
    return static_cast<const T *>(data());
  }

  uint64_t operator[](size_t Lane) const {
    return withLaneType([&]<typename T>(T) { return uint64_t(as<T>()[Lane]); });
  }

  void set(size_t Lane, uint64_t Bits) {
    withLaneType(
        [&]<typename T>(T) { static_cast<T *>(data())[Lane] = T(Bits); });
  }

  /// Sets each lane to Bits(Lane), in a loop that the compiler can vectorize.
  template <typename Fn> void generate(Fn Bits) {
    withLaneType([&]<typename T>(T) {
      const std::span<T> Values(static_cast<T *>(data()), Lanes);
      for (size_t Lane = 0; Lane < Values.size(); ++Lane)
        Values[Lane] = T(Bits(Lane));
    });
  }

  double value(size_t Lane) const { return valueOf(Type, (*this)[Lane]); }

private:
  struct alignas(128) Block {
    unsigned char Bytes[128];
  };

  Scalar Type = scalar::UChar;
  size_t Lanes = 0;
  std::vector<Block> Storage;
};

/// Up to three columns of the same length. The unused ones have no bytes.
struct Batch {
  std::array<Column, 3> Columns;
  size_t Used = 0;
  size_t Lanes = 0;

  void reshape(const std::vector<Scalar> &Types, size_t NewLanes) {
    Used = Types.size();
    Lanes = NewLanes;
    for (size_t I = 0; I < Columns.size(); ++I)
      Columns[I].reshape(I < Used ? Types[I] : scalar::UChar,
                         I < Used ? Lanes : 0);
  }

  Column &operator[](size_t I) { return Columns[I]; }
  const Column &operator[](size_t I) const { return Columns[I]; }

  Operands lane(size_t Lane) const {
    return {Columns[0][Lane], Used > 1 ? Columns[1][Lane] : 0,
            Used > 2 ? Columns[2][Lane] : 0};
  }

  void setLane(size_t Lane, const Operands &Bits) {
    for (size_t I = 0; I < Used; ++I)
      Columns[I].set(Lane, Bits[I]);
  }

  void setLane(size_t Lane, const Outcome &Bits) {
    Columns[0].set(Lane, Bits.Value);
    if (Used > 1)
      Columns[1].set(Lane, Bits.Stored);
  }
};

} // namespace hb

#endif // HB_VERIFY_BATCH_H
