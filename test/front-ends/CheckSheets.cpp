//===- CheckSheets.cpp - hb-check-sheets ----------------------------------===//
//
// Compares the sheets on standard input with the reference. The argument is the
// number of rows that they must have filled between them.
//
//===----------------------------------------------------------------------===//

#include "Inputs/sheet.h"

#include "verify/reference/Half.h"
#include "verify/reference/Reference.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

#include <cstdio>
#include <map>
#include <vector>

using namespace hb;
using namespace llvm;

static cl::opt<unsigned> WantedRows(cl::Positional, cl::Required,
                                    cl::desc("<rows>"));
static cl::opt<bool>
    FiniteOnly("finite", cl::desc("Pass over infinities and NaN, as relaxed "
                                  "math does"));

/// Only the functions that move bits promise which NaN they give.
static bool agrees(uint64_t Got, uint64_t Wanted, bool IsHalf) {
  return Got == Wanted ||
         (IsHalf && Got <= UINT16_MAX && isHalfNaN(Got) && isHalfNaN(Wanted));
}

static Operands operandsOf(const Reference &Row, unsigned I) {
  return {I, Row.Shape == "H_HI" ? uint32_t(EXPONENT(I)) : SECOND(I), THIRD(I)};
}

static bool isFinite(uint64_t Half) { return (Half & 0x7c00) != 0x7c00; }

/// Whether the halves among the operands and the result are.
static bool isFinite(const Reference &Row, unsigned I, const Outcome &Result) {
  auto [Returned, Taken] = StringRef(Row.Shape).split('_');
  const Operands Given = operandsOf(Row, I);
  for (auto [Kind, Operand] : zip(Taken.split('P').first, Given))
    if (Kind == 'H' && !isFinite(Operand))
      return false;
  return Returned != "H" || isFinite(Result.Value);
}

static unsigned countWrong(const Reference &Row, const Cell *Cells) {
  static std::map<const Reference *, std::vector<Outcome>> Known;
  std::vector<Outcome> &Right = Known[&Row];
  while (Right.size() != COLUMNS)
    Right.push_back(Row.Evaluate(operandsOf(Row, Right.size())));

  const StringRef Shape = Row.Shape;
  unsigned Wrong = 0;
  for (unsigned I = 0; I != COLUMNS; ++I) {
    const Outcome &Wanted = Right[I];
    if (FiniteOnly && !isFinite(Row, I, Wanted))
      continue;
    if (agrees(Cells[I].Value, Wanted.Value, Shape.front() == 'H') &&
        agrees(Cells[I].Stored, Wanted.Stored, Shape.contains("PH")))
      continue;
    if (++Wrong == 1)
      errs() << formatv("{0}({1:x}, {2:x}) is {3:x}, {4:x}, not {5:x}, {6:x}\n",
                        StringRef(Row.Name), I, operandsOf(Row, I)[1],
                        Cells[I].Value, Cells[I].Stored, Wanted.Value,
                        Wanted.Stored);
  }
  return Wrong;
}

int main(int Argc, char **Argv) {
  cl::ParseCommandLineOptions(Argc, Argv);
  std::vector<Cell> Cells(COLUMNS);
  unsigned Rows = 0, Wrong = 0;
  for (size_t N = 0;
       std::fread(Cells.data(), sizeof(Cell), COLUMNS, stdin) == COLUMNS; ++N) {
    const Reference &Row = references()[N % ROWS];
    // These two are not correctly rounded.
    if (Cells[0].Value == BLANK * 0x01010101U || Row.Name == "mix" ||
        Row.Name == "smoothstep")
      continue;
    ++Rows;
    Wrong += countWrong(Row, Cells.data());
  }
  outs() << formatv("{0} rows of {1} results, {2} wrong\n", Rows, int(COLUMNS),
                    Wrong);
  return Rows == WantedRows && Wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
