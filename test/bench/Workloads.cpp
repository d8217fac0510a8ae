//===- Workloads.cpp - What the whole kernels are given to do -------------===//

#include "bench/Workloads.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb::bench {

constexpr size_t RowLength = 128;

/// The kernels of programs.cl, with \p Lanes to a work-item. A second dimension
/// of work-groups goes over the same values again, so that the cost of the
/// launch disappears.
static std::vector<Launch> elementWise(size_t Values, size_t Passes,
                                       size_t Lanes) {
  constexpr size_t LargestGroup = 1024;
  std::vector<Launch> Launches;
  for (const std::string Name :
       {"silu", "gelu", "softplus", "leaky_relu", "rotate_2d", "gamma", "axpy",
        "adam_step", "blur", "row_dot", "row_softmax", "row_layer_norm"}) {
    const size_t Items =
        Values / (Name.starts_with("row_") ? RowLength : Lanes);
    Launches.push_back({.Kernel = Name,
                        .Global = {Items, Passes},
                        .Local = {std::min(Items, LargestGroup), 1},
                        .Work = Values * Passes,
                        .Options = "-DN=" + std::to_string(Lanes) +
                                   " -DCOLUMNS=" + std::to_string(RowLength)});
  }
  return Launches;
}

/// The kernels of library.cl. In float, each takes about a millisecond.
static std::vector<Launch> library(const std::string &Options) {
  // NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result)
  // clang-format off
  const Launch All[] = {
      // Kernel          Global          Local     Work                   Sizes
      {"gemm_naive",     {128, 128},     {16, 16}, 128 * 128 * 128,       {128}},
      {"gemm_tiled",     {128, 128},     {16, 16}, 128 * 128 * 128,       {128}},
      {"gemm_registers", {48, 48},       {8, 8},   192 * 192 * 192,       {192}},
      {"gemv",           {1024, 1},      {64, 1},  1024 * 768,            {1024, 768}},
      {"reduce",         {256 * 256, 1}, {256, 1}, 1 << 19,               {1 << 19}},
      {"softmax",        {128 * 64, 1},  {64, 1},  128 * 1024,            {1024}},
      {"rms_norm",       {256 * 64, 1},  {64, 1},  256 * 1024,            {1024}},
      {"convolution",    {8 * 8, 32},    {16, 4},  32 * 32 * 32 * 32 * 9, {32, 8, 3}},
      {"depthwise",      {16 * 16, 64},  {16, 4},  64 * 64 * 64 * 9,      {64, 3}},
      {"resize",         {448, 448},     {16, 16}, 448 * 448 * 4,         {300, 448}},
      {"nbody",          {512, 1},       {64, 1},  512 * 512,             {512}}};
  // clang-format on
  // NOLINTEND(bugprone-implicit-widening-of-multiplication-result)

  std::vector<Launch> Launches;
  for (Launch L : All) {
    L.Options = "-DSUM=T" + Options;
    Launches.push_back(L);
    if (!L.Kernel.starts_with("gemm_"))
      continue;
    L.Options = "-DSUM=float" + Options;
    L.Suffix = "_float_sums";
    Launches.push_back(L);
  }
  return Launches;
}

Workload workloadOf(StringRef Form) {
  if (Form.contains("library")) {
    const std::vector<Launch> Launches =
        library(Form.contains("relaxed") ? " -cl-fast-relaxed-math" : "");
    return {1 << 20, {{{-1, 1}, {-1, 1}}}, Launches, Launches};
  }

  // In float, the three arrays take 384 MiB or 192 KiB.
  const bool Streams = Form.contains("streaming");
  const size_t Values = Streams ? 1 << 25 : 1 << 14, Passes = Streams ? 1 : 64;
  // The blur reads past the end.
  Workload Result{Values + (4 * RowLength),
                  {{{-4, 4}, {0.1F, 4}}},
                  elementWise(Values, Passes, Form.contains("half16") ? 16 : 1),
                  elementWise(Values, Passes, 1)};
  append_range(Result.Float, elementWise(Values, Passes, 16));
  return Result;
}

} // namespace hb::bench
