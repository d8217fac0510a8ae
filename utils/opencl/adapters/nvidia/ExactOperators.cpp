//===- ExactOperators.cpp - Mend the half operators in NVIDIA's PTX -------===//

#include "opencl/adapters/nvidia/ExactOperators.h"

#include "support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

#include <vector>

using namespace llvm;

namespace hb {
namespace {

/// An instruction that the compiler wrote. All of it points into the PTX.
struct Statement {
  /// The opcode, and its parts between the dots.
  StringRef Opcode;
  SmallVector<StringRef, 5> Parts;
  /// The result comes first.
  SmallVector<StringRef, 4> Operands;

  bool is(StringRef Name) const { return Parts.front() == Name; }
  bool has(StringRef Modifier) const { return is_contained(Parts, Modifier); }
  bool isOnHalves() const { return has("f16") || has("f16x2"); }
  bool isOnFloats() const { return Parts.back() == "f32" && !is("cvt"); }
  bool isApproximate() const { return has("approx") || has("full"); }
  bool widens() const { return Opcode.take_back(8) == ".f32.f16"; }
  bool narrows() const {
    return is("cvt") && isOnHalves() && Parts.back() == "f32";
  }
  ArrayRef<StringRef> inputs() const {
    return ArrayRef<StringRef>(Operands).drop_front();
  }
};

/// The instructions of a function, and what its float registers hold.
class Body {
public:
  void add(Statement S) {
    if (S.widens())
      Widened.insert(S.Operands.front());
    else if (S.narrows())
      Narrowed.insert(S.inputs().begin(), S.inputs().end());
    else if (S.is("mov") && isDigit(S.Operands.back().front()))
      Constants.insert(S.Operands.front());
    Statements.push_back(std::move(S));
  }

  ArrayRef<Statement> statements() const { return Statements; }

  bool isNarrowed(const Statement &S) const {
    return Narrowed.contains(S.Operands.front());
  }

  bool takesHalvesAndConstants(const Statement &S) const {
    return any_of(S.inputs(), [&](StringRef X) { return isWidened(X); }) &&
           all_of(S.inputs(),
                  [&](StringRef X) { return isWidened(X) || isConstant(X); });
  }

  bool isConstant(StringRef Operand) const {
    return isDigit(Operand.front()) || Constants.contains(Operand);
  }

private:
  bool isWidened(StringRef Operand) const { return Widened.contains(Operand); }

  std::vector<Statement> Statements;
  StringSet<> Widened, Narrowed, Constants;
};

} // namespace

/// Inline assembly is the library's, the driver's or the program's own.
static std::vector<Body> functionsIn(StringRef PTX) {
  std::vector<Body> Functions(1);
  bool IsInline = false;
  for (const StringRef Line : split(PTX, '\n')) {
    const auto [Code, Comment] = Line.split("//");
    if (Comment.contains("inline asm"))
      IsInline = Comment.contains("begin");
    if (IsInline)
      continue;
    if (Code.rtrim() == "}")
      Functions.emplace_back();
    Statement S;
    SplitString(Code, S.Operands, " \t\r,;");
    if (!S.Operands.empty() && S.Operands.front().front() == '@')
      S.Operands.erase(S.Operands.begin());
    if (S.Operands.size() < 3 || !isAlpha(S.Operands.front().front()))
      continue;
    S.Opcode = S.Operands.front();
    S.Opcode.split(S.Parts, '.');
    S.Operands.erase(S.Operands.begin());
    Functions.back().add(std::move(S));
  }
  return Functions;
}

static std::string mendedOpcode(const Statement &S, const Body &In) {
  SmallVector<StringRef> Parts(S.Parts.begin(), S.Parts.end());
  if (S.isOnHalves()) {
    Parts.erase(std::remove(Parts.begin(), Parts.end(), "ftz"), Parts.end());
    // The assembler fuses only what names no rounding mode.
    if (S.is("mul") && !S.has("rn"))
      Parts.insert(Parts.begin() + 1, "rn");
  } else if ((S.is("div") || S.is("rcp")) && S.isOnFloats() &&
             S.isApproximate() &&
             (In.isNarrowed(S) || In.takesHalvesAndConstants(S))) {
    // No quotient of halves is a subnormal float, so .ftz may stay.
    Parts[1] = "rn";
  }
  return join(Parts, ".");
}

Expected<std::string> withExactOperators(StringRef PTX) {
  if (!PTX.contains(".target sm_"))
    return makeError("the driver's binary is not PTX");
  std::string Mended;
  const char *Copied = PTX.begin();
  for (const Body &Function : functionsIn(PTX))
    for (const Statement &S : Function.statements()) {
      if (S.isOnHalves() && S.isApproximate())
        return makeError("the driver wrote " + S.Opcode);
      Mended.append(Copied, S.Opcode.begin()).append(mendedOpcode(S, Function));
      Copied = S.Opcode.end();
    }
  return Mended.append(Copied, PTX.end());
}

bool mayHideDivision(StringRef PTX) {
  return any_of(functionsIn(PTX), [](const Body &In) {
    return any_of(In.statements(), [&](const Statement &S) {
      return S.is("mul") && S.isOnFloats() && In.isNarrowed(S) &&
             In.takesHalvesAndConstants(S) &&
             any_of(S.inputs(), [&](StringRef X) { return In.isConstant(X); });
    });
  });
}

StringRef operatorProbe() {
  // The assembly shows whether its bounds are still marked.
  return R"(#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define OPERATORS(p)                                                         \
  p[0] = p[20] + p[21], p[1] = p[22] - p[23], p[2] = p[24] * p[25],          \
  p[3] = p[26] / p[27], p[4] = (half)1 / p[28], p[5] = (half)3 / p[29],      \
  p[6] = p[30] / (half)7, p[7] = p[31] * p[32] + p[33]
kernel void probe(global half *h, global half2 *pairs, global float *f) {
  OPERATORS(h), OPERATORS(pairs);
  h[8] = h[34] < h[35] ? h[36] : (half)f[0];
  float wide = h[37];
  __asm__("rcp.approx.f32 %0, %0;" : "+f"(wide));
  f[1] = wide;
})";
}

Error confirmOperators(StringRef PTX) {
  const Regex Exact("^((add|sub)(\\.rn)?\\.f16(x2)?|(mul|fma)\\.rn\\.f16(x2)?|"
                    "(div|rcp)\\.rn(\\.ftz)?\\.f32|setp?\\.[a-z]+\\.f16(x2)?|"
                    "cvt\\.f32\\.f16|cvt\\.rn\\.f16(x2)?\\.f32|"
                    "(ld|st|mov|selp)\\..*)$");
  if (!PTX.contains("rcp.approx.f32"))
    return makeError("the driver does not mark inline assembly");
  StringSet<> Seen;
  for (const Body &Function : functionsIn(PTX))
    for (const Statement &S : Function.statements()) {
      if (!S.isOnHalves() && !S.has("f32"))
        continue;
      if (!Exact.match(S.Opcode))
        return makeError("the driver wrote " + S.Opcode);
      Seen.insert(S.Parts.front());
    }
  for (const StringRef Name : {"add", "mul", "div", "cvt"})
    if (!Seen.contains(Name))
      return makeError("the driver wrote no " + Name + " that we know");
  return Error::success();
}

} // namespace hb
