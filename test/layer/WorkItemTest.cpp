//===- WorkItemTest.cpp - Vectorizing across work-items changes no result -===//
//
// A work-group of one runs the scalar code, and larger ones the vector code.
//
//===----------------------------------------------------------------------===//

#include "Fixture.h"

#include <random>

using namespace hb;

namespace {

/// Each work-item writes its own cell in the first half of the array, and reads
/// the second half.
constexpr size_t Width = 240, Height = 4, Cells = Width * Height;

const std::string Frame = Pragma + R"(
typedef struct { half Scale; int Limit[3]; } Settings;
constant Settings Defaults = {0.5h, {1, 2, 3}};
kernel void k(global half *out) {
  global const half *in = out + 960;
  int x = get_global_id(0) - get_global_offset(0), y = get_global_id(1);
  int i = y * 240 + x;
  half v = in[i], r = 0;
)";

struct Example {
  const char *Name, *Body;
};

class WorkItems : public LayerTest,
                  public testing::WithParamInterface<Example> {};

TEST_P(WorkItems, AgreeWithScalarCode) {
  if (!isPoclFrontEnd())
    GTEST_SKIP() << "only what PoCL's front end compiles is vectorized";
  cl_program Program = build(Frame + GetParam().Body + "\nout[i] = r; }");
  for (const char *Symbol : {"hb.row.k", "hb.group.k"})
    ASSERT_NE(binaries(Program)[0].find(Symbol), std::string::npos) << Symbol;

  // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
  std::mt19937 Random;
  std::vector<cl_ushort> Data(2 * Cells);
  for (cl_ushort &Bits : Data)
    Bits = (Random() & 0x8fff) + 0x3400;
  // The ids pass the largest int in the middle of a vector.
  auto RunIn = [&](std::vector<size_t> Group) {
    return run(kernel(Program), Data,
               {{Width, Height}, std::move(Group), {(1U << 31) - 100, 0}});
  };
  const std::vector<cl_ushort> Wanted = RunIn({1, 1});
  EXPECT_NE(Wanted, Data);
  EXPECT_EQ(RunIn({120, 2}), Wanted) << "in rows";
  EXPECT_EQ(RunIn({10, 4}), Wanted) << "in groups of short rows";
}

const Example Examples[] = {{"Addresses", R"(
  r = in[959 - i] + in[clamp(i - 3, 0, 900)] * in[(uchar)(i + 7)] + in[y];
  r += in[(uint)get_global_id(0) - 0x7fffff00u] + in[x * y];
  long id = (int)get_global_id(0);
  r += id < 0 ? vload3(x, in).z : dot(((global half4 *)in)[x], (half4)v);
  r += sqrt((float)fabs(v)) + Defaults.Limit[i % 3];
  if (v > 1)
    return;)"},
                            {"ShortcutsAndTables", R"(
  r = x % 3 ? pow(fabs(v), in[i / 2]) : atan2(v, in[y]) + rootn(v, 3);
  if (v > 0)
    r += lgamma(v) * erfc(in[959 - i]);)"},
                            {"ControlFlow", R"(
  half seen[4] = {v};
  global const half *p = in + x;
  for (int n = 0; n < y + 2; ++n, p += 100) {
    int left = as_ushort(*p) % 5;
    while (left != 0) {
      seen[left % 4] += *p / (half)(12 / left);
      --left;
      if (seen[1] > 2)
        goto done;
    }
    switch (x % 7) {
    case 0: continue;
    case 1: r -= exp(v);
    case 2: r += n; break;
    }
    if (r < -3)
      break;
  }
  r *= Defaults.Scale;
done:
  r += seen[x % 4];)"}};

INSTANTIATE_TEST_SUITE_P(, WorkItems, testing::ValuesIn(Examples),
                         [](const auto &Info) { return Info.param.Name; });

} // namespace
