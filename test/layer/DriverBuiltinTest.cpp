//===- DriverBuiltinTest.cpp - The driver's builtins within a twin --------===//
//
// Every integer and float builtin, at every type and width, in a kernel that is
// vectorized for its halves. The bare driver runs the same kernel without them.
//
//===----------------------------------------------------------------------===//

#include "TwinFixture.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace hb;
using llvm::formatv;
using llvm::StringRef;

namespace {

constexpr size_t Items = 64;

struct Element {
  const char *Name, *Integer;
  size_t Bytes;

  bool isReal() const { return StringRef(Name) != Integer; }
};

void addCalls(std::vector<std::string> &Calls, StringRef Names,
              const char *Form) {
  for (const StringRef Name : split(Names, ' '))
    Calls.push_back(formatv(Form, Name));
}

std::vector<std::string> integerCalls(const Element &Of, unsigned Width) {
  std::vector<std::string> Calls = {"clamp(x, min(y, z), max(y, z))",
                                    "max(x, first)", "min(x, first)",
                                    "TO(TO_FLOAT(x) * 3, _sat)"};
  addCalls(Calls, "abs clz popcount", "AS({0}(x))");
  addCalls(Calls, "abs_diff add_sat hadd max min mul_hi rhadd rotate sub_sat",
           "AS({0}(x, y))");
  addCalls(Calls, "bitselect mad_hi mad_sat select", "{0}(x, y, z)");
  if (Of.Bytes == 4)
    Calls.insert(Calls.end(),
                 {"mul24(x >> 9, y >> 24)", "mad24(x >> 9, y >> 24, z >> 1)"});
  if (Of.Bytes == 2)
    Calls.emplace_back(
        "upsample(WIDE(convert_uchar)(x), WIDE(convert_uchar)(y))");
  if (Of.Name[0] != 'u')
    addCalls(Calls, "any all", "(T)({0}(x))");
  if (Width != 1 && Width != 3)
    Calls.emplace_back("shuffle(x, abs(y))");
  return Calls;
}

std::vector<std::string> realCalls(unsigned Width) {
  std::vector<std::string> Calls = {"clamp(x, fmin(y, z), fmax(y, z))",
                                    "smoothstep(y, y + 1, x)",
                                    "fmax(x, first)",
                                    "ldexp(x, n)",
                                    "pown(x, n)",
                                    "rootn(x, n)",
                                    "TO(ilogb(x), )",
                                    "frexp(x, &n) + TO(n, )",
                                    "lgamma_r(x, &n)",
                                    "remquo(x, y, &n)",
                                    "TO(WIDE(convert_int)(x), )"};
  addCalls(
      Calls,
      "acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos "
      "cosh cospi degrees erf erfc exp exp10 exp2 expm1 fabs floor lgamma "
      "log log10 log1p log2 logb radians rint round rsqrt sign sin sinh "
      "sinpi sqrt tan tanh tanpi tgamma trunc",
      "{0}(x)");
  addCalls(Calls,
           "atan2 atan2pi copysign fdim fmax fmin fmod hypot max maxmag min "
           "minmag nextafter pow powr remainder step",
           "{0}(x, y)");
  addCalls(Calls, "bitselect fma mad mix", "{0}(x, y, z)");
  addCalls(Calls, "fract modf sincos", "{0}(x, &second) - second");
  addCalls(Calls, "isfinite isinf isnan isnormal signbit", "TO({0}(x), )");
  addCalls(Calls,
           "isequal isgreater isgreaterequal isless islessequal islessgreater "
           "isnotequal isordered isunordered",
           "TO({0}(x, y), )");
  if (Width <= 4)
    Calls.insert(Calls.end(), {"(T)(dot(x, y))", "(T)(distance(x, y))",
                               "(T)(length(x))", "normalize(x)"});
  if (Width == 3 || Width == 4)
    Calls.emplace_back("cross(x, y)");
  return Calls;
}

/// The buffer has three rows of operands, and then a row for each call.
std::string sourceFor(const Element &Of, unsigned Width,
                      const std::vector<std::string> &Calls) {
  std::string Text =
      formatv(R"(
#define PASTE(a, b, c) a##b##c
#define WIDE(name) PASTE(name, {1}, )
#define TO(x, mode) PASTE(convert_{0}, {1}, mode)(x)
#define TO_FLOAT(x) WIDE(convert_float)(x)
#define AS(x) WIDE(as_{0})(x)
typedef WIDE({0}) T;
kernel void k(global T *p) {{
  int i = get_global_id(0);
  T x = p[i], y = p[i + 64], z = p[i + 128], second, r;
  {0} first = *(global {0} *)(p + i + 64);
  WIDE(int) n = i % 7 - 3;
#ifdef REAL
  x = TO(WIDE(as_{2})(x) % 4096, ) / 1000;
  y = TO(WIDE(as_{2})(y) % 4096, ) / 1000;
  z = TO(WIDE(as_{2})(z) % 4096, ) / 1000;
  first = i / 32.0f - 1;
#endif
#ifdef WITH_HALF
  half h = i;
  for (int round = 0; round < 30000; ++round)
    h = h * 0.5h + 1;
  p += h == 0;
#endif
)",
              Of.Name, Width == 1 ? "" : std::to_string(Width), Of.Integer);
  for (size_t N = 0; N != Calls.size(); ++N)
    Text += formatv("  r = TO({0}, ); p[i + {1}] = {2};\n", Calls[N],
                    Items * (N + 3),
                    // Which NaN comes of two is left open.
                    Of.isReal() ? "r == r ? r : (T)99" : "r");
  return Text + "}\n";
}

class DriverBuiltins
    : public TwinTest,
      public testing::WithParamInterface<std::tuple<Element, unsigned>> {};

TEST_P(DriverBuiltins, AreAsOnTheBareDriver) {
  const auto [Of, Width] = GetParam();
  const std::vector<std::string> Calls =
      Of.isReal() ? realCalls(Width) : integerCalls(Of, Width);
  const std::string Source = sourceFor(Of, Width, Calls),
                    Options = Of.isReal() ? "-DREAL" : "";
  const size_t Lanes = Width == 3 ? 4 : Width,
               Row = Items * Lanes * Of.Bytes / 2;
  Halves Data(Row * (Calls.size() + 3));
  // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
  std::ranges::generate(Data, std::mt19937());

  // The words that mention half are cut, so that the layer passes it on.
  const auto [Before, Rest] = StringRef(Source).split("#ifdef WITH_HALF");
  cl_program Bare =
      build((Before + Rest.split("#endif").second).str(), Options);
  const Halves Wanted = launch(kernel(Bare), Data, {{Items}, {1}});
  ASSERT_EQ(Said, "");
  const Halves Got =
      launch(kernel(buildWithTwins(Source, Options + " -DWITH_HALF")), Data,
             {{Items}});
  EXPECT_TRUE(wasVectorized());

  const auto *Ours = reinterpret_cast<const char *>(Got.data()),
             *Theirs = reinterpret_cast<const char *>(Wanted.data());
  for (size_t N = 0; N != Calls.size(); ++N) {
    size_t Wrong = 0;
    for (size_t Item = 0; Item != Items; ++Item) {
      const size_t At = ((N + 3) * Items + Item) * Lanes * Of.Bytes;
      Wrong += StringRef(Ours + At, Width * Of.Bytes) !=
               StringRef(Theirs + At, Width * Of.Bytes);
    }
    EXPECT_EQ(Wrong, 0U) << Calls[N];
  }
}

const Element Elements[] = {{"char", "char", 1},   {"uchar", "uchar", 1},
                            {"short", "short", 2}, {"ushort", "ushort", 2},
                            {"int", "int", 4},     {"uint", "uint", 4},
                            {"long", "long", 8},   {"ulong", "ulong", 8},
                            {"float", "int", 4},   {"double", "long", 8}};

INSTANTIATE_TEST_SUITE_P(, DriverBuiltins,
                         testing::Combine(testing::ValuesIn(Elements),
                                          testing::Values(1, 2, 3, 4, 8, 16)),
                         [](const auto &Info) {
                           return std::get<0>(Info.param).Name +
                                  std::to_string(std::get<1>(Info.param));
                         });

} // namespace
