//===- RandomGroupKernel.cpp - Random kernels for whole work-groups -------===//
//
// The buffer holds inputs, then counters for atomics, then some cells for each
// work-item. The bounds of every int are tracked, so that many indices can go
// into an address as they are.
//
//===----------------------------------------------------------------------===//

#include "RandomGroupKernel.h"

#include "llvm/Support/FormatVariadic.h"

#include <algorithm>
#include <random>

using llvm::formatv;

namespace hb {
namespace {

constexpr int64_t InputCells = 1 << 15, CounterCells = 32, OwnCells = 16;

struct Int {
  std::string Text;
  int64_t Least, Most;
};

class Writer {
public:
  Writer(unsigned Seed, RandomGroupKernel &K) : Random(Seed), K(K) {}

  void write() {
    chooseLaunch();
    Width = pick<int>({2, 3, 4, 4, 8});
    std::string Body;
    for (int Left = 3 + below(5); Left != 0; --Left)
      Body += statement(2, /*IsUniform=*/true);
    K.Text = formatv(R"(
kernel void {0}(global half *p, int pitch, int rounds) {{
  global const half *in = p;
  global int *counters = (global int *)(p + {1});
  int x = get_global_id(0) - get_global_offset(0);
  int y = get_global_id(1) - get_global_offset(1);
  int z = get_global_id(2) - get_global_offset(2);
  int item = (z * get_global_size(1) + y) * get_global_size(0) + x;
  global half *out = p + {2} + {3};
  {4}
  half a = in[item % 999], b = in[y], c = 0.5h, own[8] = {{0};
  half{5} u = a, v = 1;
  float f = b;
  int n = x & 7;
{6}
  // Rounds enough that lanes pay, whatever else the kernel does.
  for (int i = 0; i < 200; ++i)
    c = c * 0.5h + a;
  out[{7} * 0] = PLAIN(a + b), out[{7} * 1] = PLAIN(c + own[n]);
  out[{7} * 2] = PLAIN(u.x - v.y), out[{7} * 3] = PLAIN((half)f + (half)n);
}
)",
                     K.Name, InputCells, InputCells + CounterCells,
                     Stride == 1 ? "item * 16" : "item", groupVariables(),
                     Width, Body, Stride);
  }

private:
  int below(int Limit) { return int(Random() % Limit); }
  template <typename T> T pick(std::initializer_list<T> Choices) {
    return Choices.begin()[below(Choices.size())];
  }

  void chooseLaunch() {
    K.Local = pick<std::vector<size_t>>({{64},
                                         {128},
                                         {83},
                                         {48},
                                         {12},
                                         {16, 16},
                                         {8, 8},
                                         {4, 16},
                                         {10, 3},
                                         {2, 4, 8},
                                         {1, 32},
                                         {8, 2, 3}});
    const bool HasOffset = below(4) == 0;
    for (size_t Dimension = 0; Dimension != K.Local.size(); ++Dimension) {
      const size_t Side = K.Local[Dimension];
      K.Global.push_back(Side * (1 + below(3)));
      K.Offset.push_back(HasOffset ? below(100) : 0);
      Ints.push_back(
          {std::string(1, "xyz"[Dimension]), 0, int64_t(K.Global.back() - 1)});
      Ints.push_back({formatv("(int)get_global_id({0})", Dimension),
                      int64_t(K.Offset.back()),
                      int64_t(K.Offset.back() + K.Global.back() - 1)});
      GroupSize *= Side;
      Items *= K.Global.back();
    }
    K.Cells = InputCells + CounterCells + Items * OwnCells;
    K.Pitch = pick<int>({1, 16, 37, 64, 100, 256});
    K.Rounds = pick<int>({1, 3, 8, 19});
    Stride = below(2) == 0 ? 1 : Items;
    Ints.push_back({"pitch", K.Pitch, K.Pitch});
    Ints.push_back({"item", 0, Items - 1});
    Ints.push_back({"n", 0, 7});
    KnowsGroup = below(4) != 0;
    SharesMemory = KnowsGroup && below(3) != 0;
    if (!KnowsGroup)
      return;
    Ints.push_back({"id", 0, GroupSize - 1});
    Ints.push_back({"(int)get_local_id(0)", 0, int64_t(K.Local[0] - 1)});
    Ints.push_back({"(int)get_group_id(0)", 0, 2});
  }

  std::string groupVariables() const {
    std::string Text;
    if (KnowsGroup)
      Text = "int id = (get_local_id(2) * get_local_size(1) + get_local_id(1)) "
             "* get_local_size(0) + get_local_id(0);\n";
    if (SharesMemory)
      Text += formatv("  local half shared[{0}]; local int total;", GroupSize);
    return Text;
  }

  Int integer(int Depth) {
    if (Depth == 0)
      return Ints[below(Ints.size())];
    const Int X = integer(Depth - 1), Y = integer(below(Depth));
    const int64_t N = pick<int>({1, 2, 3, 4, 5, 8, 16, 17, 32, 64});
    const int64_t Size = std::max(-X.Least, X.Most);
    auto Of = [&](const char *Form, int64_t Least, int64_t Most) {
      return std::max(-Least, Most) > 1 << 24
                 ? X
                 : Int{formatv(Form, X.Text, Y.Text, N), Least, Most};
    };
    switch (below(14)) {
    case 0:
    case 1:
      return Of("({0} + {1})", X.Least + Y.Least, X.Most + Y.Most);
    case 2:
      return Of("({0} - {1})", X.Least - Y.Most, X.Most - Y.Least);
    case 3:
      return Of("({0} * {2} + {1})", X.Least * N + Y.Least,
                X.Most * N + Y.Most);
    case 4:
      return Of("({0} * pitch + {1})", X.Least * K.Pitch + Y.Least,
                X.Most * K.Pitch + Y.Most);
    case 5:
      return Of("({0} - {2})", X.Least - N, X.Most - N);
    case 6:
      return Of("({0} / {2})", X.Least / N, X.Most / N);
    case 7:
      return Of("({0} % {2})", X.Least < 0 ? -N : 0, N - 1);
    case 8:
      return Of(below(2) ? "({0} / pitch)" : "({0} % pitch)",
                std::min<int64_t>(X.Least, 0), Size);
    case 9:
      return Of(below(2) ? "({0} & {2} - 1)" : "({0} & 3 * {2})", 0, 3 * N);
    case 10:
      return Of("({0} >> 2)", X.Least >> 2, X.Most >> 2);
    case 11:
      return Of(
          pick({"min({0}, {1})", "max({0}, {1})", "({0} > {2} ? {0} : {1})"}),
          std::min(X.Least, Y.Least), std::max(X.Most, Y.Most));
    case 12:
      return Of(pick({"(int)(uchar){0}", "(int)(char){0}"}), -128, 255);
    default:
      return Of("(int)((uint){0} * 2654435761u >> 24)", 0, 255);
    }
  }

  /// \p Form with an index below \p Limit in it.
  std::string access(const std::string &Form, int64_t Limit,
                     const std::string &Zero) {
    const Int I = integer(below(3));
    auto At = [&](const std::string &Index) -> std::string {
      return formatv(Form.c_str(), Index);
    };
    const int64_t Shift = std::max<int64_t>(-I.Least, 0);
    if (I.Most + Shift < Limit && below(4) != 0)
      return At(
          formatv(pick({"{0} + {1}", "(uint){0} + {1}u", "(long){0} + {1}"}),
                  I.Text, Shift));
    const int64_t Edge = std::min(Limit, pick<int64_t>({20, 64, 1000}));
    if (below(2) == 0)
      return formatv("({0} >= 0 && {0} < {1} ? {2} : {3})", I.Text, Edge,
                     At(I.Text), Zero);
    return At(formatv(pick({"clamp({0}, 0, {1} - 1)", "(uint){0} % {1}"}),
                      I.Text, Edge));
  }

  std::string condition() {
    const Int I = integer(below(2));
    const char *Relation = pick({"<", ">", "<=", ">=", "==", "!="});
    switch (below(4)) {
    case 0:
      return formatv("{0} {1} {2}", scalar(1), Relation, scalar(0));
    case 1:
      return formatv("{0} {1} {2}", I.Text, Relation, integer(1).Text);
    default:
      return formatv("{0} {1} {2}", I.Text, Relation,
                     (I.Least + I.Most) / 2 & pick({~0, ~7, ~15}));
    }
  }

  std::string scalar(int Depth) {
    if (Depth == 0)
      return below(2) == 0
                 ? access("in[{0}]", InputCells, "0.0h")
                 : pick({"a", "b", "c", "u.x", "v.y", "own[n]", "0.3h"});
    const std::string X = scalar(Depth - 1), Y = scalar(below(Depth));
    if (below(8) == 0)
      return formatv("({0} ? {1} : {2})", condition(), X, Y);
    return formatv(
        pick({"({0} + {1})", "({0} - {1})", "({0} * {1})", "({0} * {1} + c)",
              "(b - {0} * {1})", "mad({0}, {1}, a)", "({0} / (fabs({1}) + 1))",
              "fmax({0}, {1})", "tanh({0})", "pow(fabs({0}), 0.7h)",
              "dot(u.xy, (half2)({0}, {1}))", "(half)(f * (float){0})",
              "(half)cos((float){0})"}),
        X, Y);
  }

  std::string vector(int Depth) {
    const std::string Type = "half" + std::to_string(Width);
    if (Depth == 0)
      return below(2) == 0
                 ? pick({"u", "v"})
                 : access("vload" + std::to_string(Width) + "({0}, in)",
                          InputCells / Width, "(" + Type + ")0");
    const std::string X = vector(Depth - 1), Y = vector(below(Depth));
    return formatv(
        pick({"({0} + {1})", "({0} * {2} + {1})", "mad({0}, {1}, v)",
              "fmin({0}, {2})", "({0} > {1} ? u : {1})", "sin({0})"}),
        X, Y, scalar(0));
  }

  std::string block(int Depth, bool IsUniform) {
    std::string Text = "{\n";
    for (int Left = 1 + below(3); Left != 0; --Left)
      Text += statement(Depth, IsUniform);
    return Text + "}\n";
  }

  std::string loop(int Depth, bool IsUniform) {
    const std::string Counter = "i" + std::to_string(Depth);
    IsUniform &= below(2) == 0;
    const std::string Limit =
        IsUniform || below(2) == 0 ? "rounds" : "(" + integer(1).Text + " & 7)";
    Ints.push_back({Counter, 0, std::max(K.Rounds, 7)});
    std::string Body = block(Depth - 1, IsUniform);
    if (!IsUniform && below(2) == 0)
      Body = formatv("{{ if ({0}) {1}; {2} }", condition(),
                     pick({"break", "continue"}), Body);
    Ints.pop_back();
    return formatv("for (int {0} = 0; {0} < {1}; ++{0}) {2}", Counter, Limit,
                   Body);
  }

  std::string exchange() {
    const char *Barrier = "barrier(CLK_LOCAL_MEM_FENCE);\n";
    if (below(4) == 0)
      return formatv(
          "if (id == 0) total = 0; {0} atomic_add(&total, {1} & 15); "
          "{0} n = (n + total) & 7; {0}",
          Barrier, integer(1).Text);
    const std::string Stored = scalar(1);
    return formatv("shared[id] = {1}; {0} b = {2} + {3}; {0}", Barrier, Stored,
                   access("shared[{0}]", GroupSize, "a"), scalar(0));
  }

  /// Only if \p IsUniform do all work-items of a group come to it together.
  std::string statement(int Depth, bool IsUniform) {
    if (IsUniform && SharesMemory && below(3) == 0)
      return exchange();
    switch (below(Depth == 0 ? 10 : 15)) {
    case 0:
    case 1:
      return formatv("{0} = {1};\n", pick({"a", "b", "c", "v.y"}), scalar(2));
    case 2:
      return formatv("{0} = {1};\n", pick({"u", "v"}), vector(2));
    case 3:
      return formatv("own[{0} & 7] += {1};\n", integer(1).Text, scalar(1));
    case 4:
      return formatv("n = {0} & 7;\n", integer(2).Text);
    case 5:
      return formatv("f = f * 0.5f + {0};\n", scalar(1));
    case 6:
      return formatv("out[{0} * (4 + ({1} & 3))] = PLAIN({2});\n", Stride,
                     integer(1).Text, scalar(1));
    case 7:
      if (Stride == 1)
        return formatv("vstore{0}(PLAIN({1}), 0, out + 8);\n", Width,
                       vector(1));
      [[fallthrough]];
    case 8:
      return formatv("out[{0} * 8] = PLAIN({1}), out[{0} * 9] = PLAIN(a);\n",
                     Stride, scalar(1));
    case 9:
      if (!SharesMemory && below(2) == 0)
        return formatv("if ({0}) return;\n", condition());
      return formatv("atomic_add(counters + ({0} & 15), {1} & 3);\n",
                     integer(1).Text, integer(0).Text);
    case 10:
      return formatv("if ({0}) {1}", condition(), block(Depth - 1, false));
    case 11:
      return formatv("if ({0}) {1} else {2}", condition(),
                     block(Depth - 1, false), block(Depth - 1, false));
    case 12:
      return formatv("if (rounds > 2) {0}", block(Depth - 1, IsUniform));
    default:
      return loop(Depth, IsUniform);
    }
  }

  std::mt19937 Random;
  RandomGroupKernel &K;
  std::vector<Int> Ints;
  int64_t GroupSize = 1, Items = 1;
  /// Between a work-item's own cells.
  int64_t Stride = 1;
  int Width = 0;
  bool KnowsGroup = false, SharesMemory = false;
};

} // namespace

RandomGroupKernel::RandomGroupKernel(unsigned Seed)
    : Name("k" + std::to_string(Seed)) {
  Writer(Seed, *this).write();
  // Which NaN comes of two is left open.
  Text.insert(0, "#define PLAIN(x) fmax(x, -65504.0h)");
}

} // namespace hb
