//===- WorkItemTest.cpp - Vectorizing across work-items changes no result -===//

#include "RandomGroupKernel.h"
#include "TwinFixture.h"

#include "support/Installation.h"

using namespace hb;

namespace {

/// Each work-item writes its own cell in the first half of the array, and reads
/// the second half.
constexpr size_t Width = 240, Height = 4, Cells = Width * Height;

const std::string Frame = R"(
typedef struct { half Scale; int Limit[3]; } Settings;
constant Settings Defaults = {0.5h, {1, 2, 3}};
kernel void k(global half *out) {
  global const half *in = out + 960;
  int x = get_global_id(0) - get_global_offset(0), y = get_global_id(1);
  int i = y * 240 + x;
  half v = in[i], r = get_local_id(0) == 9999;
)";

struct Example {
  const char *Name, *Body;
};

class WorkItems : public TwinTest,
                  public testing::WithParamInterface<Example> {};

TEST_P(WorkItems, AgreeWithScalarCode) {
  const std::string Source = Frame + GetParam().Body + R"(
  for (int n = 0; n < 100; ++n)
    v = v * 0.5h + 0.25h;
  out[i] = r + v;
})";
  cl_kernel Twin = kernel(buildWithTwins(Source)),
            Scalar = kernel(buildScalar(Source));
  const Halves Data = randomHalves(2 * Cells);
  // The first has ids that pass the largest int in the middle of a vector.
  for (const Launch &Shape :
       {Launch{{Width, Height}, {120, 2}, {(1U << 31) - 100, 0}},
        Launch{{Width, Height}, {8, 4}}}) {
    const Halves Wanted = launch(Scalar, Data, Shape);
    EXPECT_EQ(Said, "");
    EXPECT_NE(Wanted, Data);
    EXPECT_TRUE(areSame(launch(Twin, Data, Shape), Wanted)) << Shape.Local[0];
    EXPECT_TRUE(wasVectorized());
  }
}

const Example Examples[] = {{"Addresses", R"(
  r = in[959 - i] + in[clamp(i - 3, 0, 900)] * in[(uchar)(i + 7)] + in[y];
  r += in[((uint)get_global_id(0) - 0x7fffff00u) & 511] + in[x * y];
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
  r += seen[x % 4];)"},
                            {"BuiltinsOnBytes", R"(
  uchar4 p = ((global const uchar4 *)in)[x], q = ((global const uchar4 *)in)[i / 2];
  r = dot(convert_half4(max(p, q) ^ clamp(p, (uchar)9, (uchar)99)), (half4)0.5h);)"},
                            {"HashesThatOverflow", R"(
  int id = get_global_id(0), hash = id * 73856093;
  r = (ulong)hash % 1000;)"},
                            {"QueriesAndFences", R"(
  for (uint d = 0; d <= get_work_dim(); ++d)
    r += (half)((get_global_id(d) + 3 * get_local_id(d) + 5 * get_group_id(d) +
                 get_local_size(d) + get_num_groups(d) + get_global_size(d)) % 61);
  r += (half)(get_local_id(x & 3) + get_global_offset(5));
  mem_fence(CLK_GLOBAL_MEM_FENCE);)"},
                            {"CallsThatCannotBeWidened", R"(
  float cosine, sine = sincos((float)v, &cosine);
  half whole;
  r = sine * cosine + lgamma(fabs((float)v)) + fract(v * 3, &whole) + whole;
  r += convert_half4_rtz((float4)(sine, cosine, 0, 1)).y;
  if (x == 9999)
    printf("%d\n", x);)"},
                            {"PrivateStructs", R"(
  Settings own[2] = {Defaults, Defaults};
  own[x & 1].Limit[i % 3] = x;
  own[y & 1].Scale = v;
  r = own[i / 5 & 1].Scale + (half)own[1].Limit[y % 3];)"},
                            {"CopiesOfAGroup", R"(
  local float rows[240];
  event_t copied = async_work_group_copy(rows, (global const float *)in, 240, 0);
  wait_group_events(1, &copied);
  barrier(CLK_LOCAL_MEM_FENCE);
  r = as_half2(rows[239 - x]).y;)"},
                            {"CompareAndSwap", R"(
  local uint most;
  most = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint seen = 0, old = 1; seen != old;)
    seen = atomic_cmpxchg(&most, old = seen, max(seen, (uint)as_ushort(v)));
  barrier(CLK_LOCAL_MEM_FENCE);
  r = as_half((ushort)most);)"},
                            {"ARowForEachWorkItem", R"(
  for (int k = 0; k < 21 + y / 9; ++k)
    r += in[i % 31 * 30 + k] * in[k];
  int row = x % 40, n = 11 + y / 9;
  for (int k = row * n; k < (row + 1) * n; ++k)
    r -= in[k];
  for (int start = row * 5, k = start; k < start + n; k += 2)
    r *= in[k];)"}};

INSTANTIATE_TEST_SUITE_P(, WorkItems, testing::ValuesIn(Examples),
                         [](const auto &Info) { return Info.param.Name; });

/// HALF_BUILTINS_TEST_SEEDS is FIRST-LAST.
TEST_F(TwinTest, RandomKernelsAgreeWithScalarCode) {
  unsigned Seed = 0, Last = 23;
  const std::string Seeds = environmentValue("HALF_BUILTINS_TEST_SEEDS");
  if (const auto [From, To] = llvm::StringRef(Seeds).split('-');
      !Seeds.empty()) {
    ASSERT_FALSE(From.getAsInteger(10, Seed) || To.getAsInteger(10, Last));
  }
  const unsigned Count = Last - Seed + 1;
  unsigned Refused = 0;
  for (; Seed <= Last; ++Seed) {
    const RandomGroupKernel K(Seed);
    auto ResultOf = [&](cl_program Program) {
      cl_kernel Kernel = kernel(Program, K.Name.c_str());
      clSetKernelArg(Kernel, 1, sizeof K.Pitch, &K.Pitch);
      clSetKernelArg(Kernel, 2, sizeof K.Rounds, &K.Rounds);
      return launch(Kernel, randomHalves(K.Cells),
                    {K.Global, K.Local, K.Offset});
    };
    const Halves Wanted = ResultOf(buildScalar(K.Text));
    EXPECT_TRUE(areSame(ResultOf(buildWithTwins(K.Text)), Wanted))
        << Said << K.Text;
    // A few return at once, or do little but move single halves.
    if (contains(Said, "lanes would not be faster")) {
      ++Refused;
      continue;
    }
    EXPECT_TRUE(wasVectorized()) << K.Text;
  }
  EXPECT_LE(Refused, Count / 20);
}

} // namespace
