//===- RandomKernel.cpp - Seeded programs with control flow and memory ----===//
//
// A program is a sentence of the grammar below, in which $ and a letter stand
// for one of that letter's choices.
//
//===----------------------------------------------------------------------===//

#include "RandomKernel.h"

#include <map>
#include <random>
#include <string_view>
#include <vector>

namespace hb::test {
namespace {

struct Rule {
  /// Those that end the recursion, and those that need not.
  std::vector<std::string_view> Leaves, Branches = {};
};

const std::map<char, Rule> Grammar = {
    // What can be assigned to: a half, a half4, a float and a uint.
    {'h', {{"x", "y", "t", "s.h", "v.y", "s.pair.x"}, {"$a"}}},
    {'a', {{"array[z % 5]", "array[3]", "s.inner[u & 1]"}}},
    {'v', {{"v", "w"}}},
    {'u', {{"u", "z", "s.count"}}},
    // Expressions of those types, and conditions.
    {'H',
     {{"$h", "$h", "0.75h", "-3.0h", "table[u % 3]"},
      {"($H + $H)", "($H - $H)", "($H * $H)", "($H / $H)", "(- $H)",
       "($C ? $H : $H)", "$1($H)", "$2($H, $H)", "fma($H, $H, $H)", "(half)$F",
       "(half)($U % 3000)", "($V).z", "dot($V, $V)", "fract($H, &spare)"}}},
    {'1', {{"exp", "sin", "fabs", "sqrt", "floor", "tanh", "log"}}},
    {'2', {{"fmax", "fmin", "hypot", "fdim"}}},
    {'V',
     {{"$v", "(half4)(x, y, t, 2.0h)"},
      {"($V + $V)", "($V * $H)", "($V / $V)", "(-$V)", "($V).wzyx", "$1($V)",
       "($V < $V ? $V : $V)", "(($V >= $V && $V != $V) ? $V : $V)"}}},
    {'F', {{"f", "0.1f"}, {"(float)$H", "($F * $F)", "($F + $F)"}}},
    {'U',
     {{"$u", "7u"},
      {"($U + $U)", "($U * $U)", "($U ^ $U >> 3)", "($U / ($U | 1))",
       "($U % ($U | 1))", "($U << 7 | $U >> 25)", "convert_uint_sat($H)",
       "($U < $U ? $U : $U)", "(uint)$C", "(uint)(uchar)$U"}}},
    {'C',
     {{"(x < y)", "((u & 4) != 0)"},
      {"($H < $H)", "($H >= $H)", "($H == $H)", "($U > $U)", "isnan($H)",
       "($C && $C)", "($C || !$C)"}}},
    // Statements.
    {'S',
     {{"t += x;", "u = u * 5 + 1;", "y = y * 0.5h + t;"},
      {"{ half r = $H; $h = r; }", "{ half r = $H; $h += r; }", "$v = $V;",
       "f = $F;", "$u = $U;", "{ $S $S }", "if ($C) { $S }",
       "if ($C) { $S } else { $S }",
       "for (int i = 0; i < 3; ++i) { $S u += i; }",
       "for (uint n = $U % 5; n != 0; --n) { $S if ($C) continue; $S }",
       "{ int n = 0; do { $S if ($C) break; } while (++n < 4); }",
       "switch ($U % 5) { case 0: case 3: $S break; case 1: $S default: $S }",
       "for (int i = 0; i < 5; ++i) array[i] += $H;", "s = step@(s, $H);",
       "bump@(&s);", "if ($C && $C) return t;"}}}};

constexpr std::string_view Frame = R"(
#pragma OPENCL FP_CONTRACT OFF
typedef struct { char tag; half h; uint count; half2 pair; half inner[2]; } State@;
constant half table@[] = {1.5h, -0.25h, 100.0h};
static State@ step@(State@ s, half by) { s.inner[s.count & 1] += by; return s; }
inline void bump@(private State@ *s) { s->pair = s->pair.yx * s->h; ++s->count; }
static half random@(half x, half y, uint z) {
  constant half *table = table@;
  half t = x, spare, array[5] = {x, y};
  half4 v = x, w = y;
  float f = y;
  uint u = z >> 3;
  State@ s = {1, y, z, (half2)(x, y)};
  $S $S $S $S $S
  return fmax(t, x) + fmin(y, v.x + w.z) + (half)((u + s.count) % 8) +
         fmin(array[u % 5], s.pair.y) + fmin((half)f, s.inner[1]);
}
)";

class Writer {
public:
  explicit Writer(unsigned Seed) : Seed(Seed), Random(Seed) {}

  void expand(std::string_view Pattern, unsigned Depth) {
    for (size_t I = 0; I != Pattern.size(); ++I) {
      if (Pattern[I] == '@') {
        Text += std::to_string(Seed);
      } else if (Pattern[I] != '$') {
        Text += Pattern[I];
      } else {
        const Rule &R = Grammar.at(Pattern[++I]);
        const bool Ends = R.Branches.empty() || Random() % Deepest < Depth;
        const auto &Choices = Ends ? R.Leaves : R.Branches;
        expand(Choices[Random() % Choices.size()], Depth + 1);
      }
    }
  }

  std::string Text;

private:
  static constexpr unsigned Deepest = 5;
  unsigned Seed;
  std::mt19937 Random;
};

} // namespace

std::string randomFunction(unsigned Seed) {
  Writer Program(Seed);
  Program.expand(Frame, 0);
  return Program.Text;
}

} // namespace hb::test
