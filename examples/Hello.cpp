//===- Hello.cpp - A first kernel in half ---------------------------------===//
//
//   half-builtins run -- example-hello
//
//===----------------------------------------------------------------------===//

#include "Session.h"

constexpr const char *Source = R"(
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void tabulate(global half4 *rows) {
  half x = rows[get_global_id(0)].x;
  rows[get_global_id(0)] = (half4)(x, exp(x), log(x), sin(x));
})";

int main() {
  constexpr size_t Rows = 6;
  std::vector<float> Table;
  for (float X : {0.125F, 0.5F, 1.0F, 3.140625F, 11.0F, 300.0F})
    Table.insert(Table.end(), {X, 0, 0, 0});

  Session CL;
  const char *Text = Source;
  cl_program Program =
      clCreateProgramWithSource(CL.Context, 1, &Text, nullptr, nullptr);
  Table = CL.run(CL.build(Program, "tabulate"), Table, Rows);

  std::printf("%12s%12s%12s%12s\n", "x", "exp(x)", "log(x)", "sin(x)");
  for (size_t I = 0; I != Table.size(); ++I)
    std::printf("%12.5g%s", Table[I], I % 4 == 3 ? "\n" : "");
}
