//===- Chart.cpp - Results as an SVG bar chart ----------------------------===//
//
// One panel for each comparison of each table, one line for each transcendental
// function. Bars start at equal speed, on a logarithmic scale.
//
//===----------------------------------------------------------------------===//

#include "bench/Comparisons.h"
#include "bench/Report.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <algorithm>
#include <cmath>

using namespace llvm;

namespace hb::bench {
namespace {

constexpr double LabelWidth = 72;
constexpr double PanelWidth = 208;
constexpr double HeadingHeight = 92;
constexpr double LineHeight = 15;
constexpr double PixelsPerDoubling = 26;
constexpr double LeastRatio = 0.5;
constexpr double GreatestRatio = 32;

constexpr const char *Style =
    "text{font:11px sans-serif;fill:#24292f}.title{font-size:14px}"
    ".title,.heading{font-weight:bold}.label{text-anchor:end}"
    ".tick{text-anchor:middle}.tick,.value{font-size:10px;fill:#57606a}"
    ".paper{fill:#fff}.stripe{fill:#f3f5f7}.grid{fill:#d8dee4}"
    ".axis{fill:#24292f}.faster{fill:#2f6fb2}.slower{fill:#d1601a}";

class Canvas {
public:
  explicit Canvas(raw_ostream &OS) : OS(OS) {}

  void text(StringRef Class, double X, double Y, StringRef Text) {
    OS << formatv(R"(<text class="{0}" x="{1:f1}" y="{2:f1}">)", Class, X, Y);
    printHTMLEscaped(Text, OS);
    OS << "</text>\n";
  }

  void box(StringRef Class, double X, double Y, double Width, double Height) {
    OS << formatv(R"(<rect class="{0}" x="{1:f1}" y="{2:f1}" )", Class, X, Y)
       << formatv(R"(width="{0:f1}" height="{1:f1}"/>)", Width, Height) << '\n';
  }

private:
  raw_ostream &OS;
};

double lineTop(size_t Line) {
  return HeadingHeight + (double(Line) * LineHeight);
}

void drawPanel(Canvas &Page, const Standing &S, double Left,
               ArrayRef<std::string> Functions) {
  auto Position = [&](double Ratio) {
    Ratio = std::clamp(Ratio, LeastRatio, GreatestRatio);
    return Left + 12 + (PixelsPerDoubling * std::log2(Ratio / LeastRatio));
  };
  Page.text("heading", Left, 46, "Against " + join(S.Against->Peers, " or "));
  Page.text("", Left, 61, S.Where->Target + ", " + S.Where->Form);
  for (double Tick : {1, 2, 4, 8, 16}) {
    Page.text("tick", Position(Tick), HeadingHeight - 6,
              formatv("{0:f0}x", Tick).str());
    Page.box(Tick == 1 ? "axis" : "grid", Position(Tick) - 0.5, HeadingHeight,
             1, lineTop(Functions.size()) - HeadingHeight);
  }
  for (const auto &[Ratio, Function] : S.Ratios) {
    size_t Line = find(Functions, Function) - Functions.begin();
    if (Line == Functions.size())
      continue;
    double Start = Position(std::min(Ratio, 1.0));
    double End = Position(std::max(Ratio, 1.0));
    Page.box(Ratio < 1 ? "slower" : "faster", Start, lineTop(Line) + 3,
             End - Start, LineHeight - 6);
    Page.text("value", End + 3, lineTop(Line) + 11,
              formatv("{0:f2}", Ratio).str());
  }
}

} // namespace

std::string drawChart(ArrayRef<Table> Tables) {
  std::vector<Standing> Panels = standings(Tables);
  erase_if(Panels,
           [](const Standing &S) { return S.Where->Suite == "programs"; });
  std::vector<std::string> Functions;
  for (const Standing &S : Panels)
    for (const Row &R : S.Where->Rows)
      if (R.Family == "Transcendental" && !is_contained(Functions, R.Function))
        Functions.push_back(R.Function);

  double Width = LabelWidth + (PanelWidth * double(Panels.size()));
  double Height = lineTop(Functions.size()) + 10;
  std::string Text;
  raw_string_ostream OS(Text);
  OS << formatv(
            R"(<svg xmlns="http://www.w3.org/2000/svg" )"
            R"(width="{0:f0}" height="{1:f0}" viewBox="0 0 {0:f0} {1:f0}">)",
            Width, Height)
     << "\n<style>" << Style << "</style>\n";
  Canvas Page(OS);
  Page.box("paper", 0, 0, Width, Height);
  Page.text("title", 8, 22, "Speed of half-builtins over that of its peers");
  for (size_t Line = 0; Line != Functions.size(); ++Line) {
    if (Line % 2 == 0)
      Page.box("stripe", 0, lineTop(Line), Width, LineHeight);
    Page.text("label", LabelWidth - 8, lineTop(Line) + 11, Functions[Line]);
  }
  for (size_t I = 0; I != Panels.size(); ++I)
    drawPanel(Page, Panels[I], LabelWidth + (PanelWidth * double(I)),
              Functions);
  return Text + "</svg>\n";
}

} // namespace hb::bench
