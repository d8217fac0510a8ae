//===- Constants.cpp - The constants of one builtin -----------------------===//

#include "generators/fit/Constants.h"

#include "verify/reference/Half.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

#include <numeric>

using namespace llvm;

namespace hb::fit {

static constexpr StringLiteral Include =
    "#include \"math/kernels/constants.h\"\n";

static float highPart(double X) { return static_cast<float>(X); }
static float lowPart(double X) { return static_cast<float>(X - highPart(X)); }

static float stored(const Variable &V, double X) {
  return V.Form == Variable::LowParts ? lowPart(X) : highPart(X);
}

double Coefficient::round(double X) const {
  return IsPrecise ? double(highPart(X)) + lowPart(X) : highPart(X);
}

double Coefficient::follow(ArrayRef<double> Changes) const {
  return std::inner_product(Pull.begin(), Pull.end(),
                            Changes.take_back(Pull.size()).begin(), 0.0);
}

std::vector<double> Constants::values() const {
  std::vector<double> Values;
  Values.reserve(Coefficients.size());
  for (const Coefficient &C : Coefficients)
    Values.push_back(C.Value);
  return Values;
}

void Constants::flatten(ArrayRef<double> Values,
                        std::vector<float> &Out) const {
  for (const Variable &V : Variables)
    for (const size_t Entry : V.Entries)
      Out.push_back(stored(V, Values[Entry]));
}

/// Prints the braces of a polynomial or of the exceptional cases, one entry to
/// a line. The last comma makes clang-format keep it so.
template <typename Range, typename Printer>
static void printList(raw_ostream &OS, const Twine &Fields,
                      const Range &Entries, Printer Print) {
  OS << "{\n    " << Fields << ",\n    {\n";
  for (const auto &Entry : Entries) {
    OS.indent(8);
    Print(Entry);
    OS << ",\n";
  }
  OS << "    },\n}";
}

static void printThresholds(raw_ostream &OS, ArrayRef<Threshold> Thresholds) {
  for (const Threshold &T : Thresholds)
    OS << "\n/// " << T.Definition << "\nstatic constant half " << T.Name
       << " = " << format("%.11g", T.Value) << ";\n";
}

std::string Constants::header(ArrayRef<double> Values,
                              const ExceptionalCases *Fixes) const {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "#pragma once\n\n" << Include;
  printThresholds(OS, Thresholds);

  for (const Variable &V : Variables) {
    auto Print = [&](size_t Entry) {
      OS << format("%af", stored(V, Values[Entry]));
    };
    const bool IsScalar = V.Form == Variable::Scalar;
    OS << "\n/// " << V.Comment << "\nstatic constant "
       << (IsScalar ? "float " : "polynomial ") << V.Name << " = ";
    if (IsScalar)
      Print(V.Entries.front());
    else
      printList(OS, ".size = " + Twine(V.Entries.size()), V.Entries, Print);
    OS << ";\n";
  }

  if (!Fixes)
    return Text;
  if (!Fixes->List.empty())
    OS << "\n/// Inputs so near a tie that the approximation lands on its "
          "other side.";
  OS << "\nstatic constant exceptional_cases " << Builtin
     << "_exceptional_cases = ";
  if (Fixes->List.empty())
    OS << "{}";
  else
    printList(
        OS,
        ".size = " + Twine(Fixes->List.size()) +
            ",\n    .either_sign = " + (Fixes->EitherSign ? "true" : "false"),
        Fixes->List, [&](const ExceptionalCase &C) {
          OS << format("{/* %.5g */ 0x%04x, 0x%04x}", halfToFloat(C.Input),
                       C.Input, C.Flip);
        });
  OS << ";\n";
  return Text;
}

std::string Constants::adjustableHeader() const {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << Include << "#define " << Builtin
     << "_exceptional_cases (exceptional_cases){}\n";
  printThresholds(OS, Thresholds);
  size_t Next = 0;
  for (const Variable &V : Variables) {
    OS << "#define " << V.Name << " ";
    if (V.Form == Variable::Scalar) {
      OS << "fit[" << Next++ << "]\n";
      continue;
    }
    OS << "(polynomial){" << V.Entries.size() << ", {";
    interleaveComma(V.Entries, OS,
                    [&](size_t) { OS << "fit[" << Next++ << "]"; });
    OS << "}}\n";
  }
  return Text;
}

} // namespace hb::fit
