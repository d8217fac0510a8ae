//===- sycl.cpp - Sheets from an ordinary SYCL program --------------------===//

#include "sheet.h"

#include <sycl/sycl.hpp>

#include <cstdio>

using sycl::half;

template <typename T> T lane(T Scalar) { return Scalar; }
template <typename T> T lane(sycl::vec<T, 4> Vector) { return Vector[2]; }

#define CALL(f, ...) sycl::f(__VA_ARGS__)
#define OUT(variable)                                                          \
  sycl::address_space_cast<sycl::access::address_space::private_space,         \
                           sycl::access::decorated::yes>(&variable)
#define BITS(h) sycl::bit_cast<unsigned short>(lane(h))
#define INT(n) lane(n)
#define TRUTH(b) (lane(b) & 1)

template <typename H, typename I, typename U>
void column(Cell *sheet, unsigned i) {
  auto Half = [](unsigned short Bits) { return H(sycl::bit_cast<half>(Bits)); };
  const H x = Half(i), y = Half(SECOND(i)), z = Half(THIRD(i));
  const I n(EXPONENT(i));
  const U u(static_cast<unsigned short>(i));
  H h;
  I e;
#define HB_EXTENSION(...)
#include "column.h"
}

constexpr sycl::specialization_id<int> Sheets(0);

int main() {
  sycl::queue Queue;
  const size_t Cells = size_t(ROWS) * COLUMNS;
  auto *Results = sycl::malloc_shared<Cell>(2 * Cells, Queue);
  std::memset(Results, BLANK, 2 * Cells * sizeof(Cell));
  Queue
      .submit([&](sycl::handler &Group) {
        Group.set_specialization_constant<Sheets>(2);
        Group.parallel_for(
            sycl::range<1>(COLUMNS), [=](size_t i, sycl::kernel_handler Own) {
              const int Wanted = Own.get_specialization_constant<Sheets>();
              if (Wanted > 0)
                column<half, int, unsigned short>(Results, i);
              if (Wanted > 1)
                column<sycl::half4, sycl::int4, sycl::ushort4>(Results + Cells,
                                                               i);
            });
      })
      .wait_and_throw();
  std::fwrite(Results, sizeof(Cell), 2 * Cells, stdout);
}
