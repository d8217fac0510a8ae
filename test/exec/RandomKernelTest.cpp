//===- RandomKernelTest.cpp - Whole programs compile, and agree everywhere ===//

#include "RandomKernel.h"
#include "Suite.h"

#include "compiler/Compiler.h"
#include "support/Installation.h"
#include "verify/Source.h"

#include "llvm/Support/CommandLine.h"

#include <random>

using namespace hb;
using namespace hb::test;

static llvm::cl::opt<unsigned>
    Kernels("random-kernels", llvm::cl::init(8),
            llvm::cl::desc("How many random kernels to try"));

namespace {

constexpr unsigned KernelsPerProgram = 8;

std::string callOf(unsigned Seed) {
  return "random" + std::to_string(Seed) + "(x, y, z)";
}

TEST(RandomKernels, CompileForGPUsAtEveryLevel) {
  for (unsigned First = 0; First < Kernels; First += KernelsPerProgram) {
    std::string Text = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
    for (unsigned Seed = First; Seed != First + KernelsPerProgram; ++Seed)
      Text += randomFunction(Seed) + "kernel void k" + std::to_string(Seed) +
              "(global half *p, uint n) {\n"
              "  for (uint z = 0; z < n; ++z) {\n"
              "    half x = p[z / n], y = p[z % n];\n"
              "    p[z] = " +
              callOf(Seed) + ";\n  }\n}\n";
    for (const std::string &Name : targetNames()) {
      const Target For = valueOrFail(findTarget(Name));
      const bool IsSPIRV = For.architecture() == Architecture::SPIRV;
      if (For.isCPU() ||
          (IsSPIRV && errorToBool(findTool(spirvTranslator()).takeError())))
        continue;
      // The SPIR-V is validated on the way.
      for (const char *Flag : {"-O0", "-O3", "-cl-fast-relaxed-math"})
        EXPECT_EQ(toString(Compiler{For, {Flag}}
                               .compile(Source::text(Text),
                                        IsSPIRV ? OutputKind::SPIRV
                                                : OutputKind::Assembly)
                               .takeError()),
                  "")
            << Name << " " << Flag << ", from seed " << First;
    }
  }
}

/// Moderate halves and random integers, with every kind of half among them.
Batch makeInputs() {
  Batch In;
  In.reshape({scalar::Half, scalar::Half, scalar::UInt}, 16 * LaneMultiple);
  // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
  std::mt19937 Random;
  for (const size_t I : {0, 1})
    In[I].generate([&](size_t Lane) {
      return Lane % 16 == 0 ? Random() : (Random() & 0x8fff) + 0x3400;
    });
  In[2].generate([&](size_t) { return Random(); });
  return In;
}

/// For each kernel its results, in which all NaNs are alike.
std::vector<std::vector<uint16_t>> resultsOn(const Backend &Runner,
                                             const ProbeSource &Probes,
                                             const Arguments &Flags) {
  const std::unique_ptr<Program> Built =
      valueOrFail(Runner.build(Probes.text(/*Inline=*/true), Flags));
  const Batch In = makeInputs();
  std::vector<std::vector<uint16_t>> Results(Probes.size());
  for (unsigned I = 0; Built && I != Probes.size(); ++I) {
    Batch Out;
    Out.reshape({scalar::Half}, In.Lanes);
    EXPECT_EQ(toString(Built->run({In, {{I, In.Lanes, &Out}}, 0})), "");
    for (size_t Lane = 0; Lane != In.Lanes; ++Lane)
      Results[I].push_back(std::isnan(Out[0].value(Lane)) ? 0x7e00
                                                          : Out[0][Lane]);
  }
  return Results;
}

TEST(RandomKernels, AgreeOnEveryTarget) {
  // Without the optimizer, the baseline CPU does just as the source says.
  ExpectedBackend Baseline = findBackend({.Target = "x86_64"});
  if (!Baseline)
    FAIL() << toString(Baseline.takeError());

  const Case Shape{.Family = "",
                   .Arguments = {scalar::Half, scalar::Half, scalar::UInt},
                   .Results = {scalar::Half},
                   .Inputs = {},
                   .Expect = [](const Batch &, Batch &) {}};
  for (unsigned First = 0; First < Kernels; First += KernelsPerProgram) {
    ProbeSource Probes;
    for (unsigned Seed = First; Seed != First + KernelsPerProgram; ++Seed)
      Probes.add(Shape, {"", "", 1, "result = " + callOf(Seed) + ";",
                         randomFunction(Seed)});
    const auto Wanted = resultsOn(**Baseline, Probes, {"-O0"});
    for (const Subject &S : plainSubjects()) {
      const auto Got = resultsOn(*S.Runner, Probes, {OwnKernels});
      for (unsigned I = 0; I != KernelsPerProgram; ++I)
        EXPECT_TRUE(Got[I] == Wanted[I])
            << S.Runner->Name << " on " << S.Runner->Hardware << " differs in"
            << randomFunction(First + I);
    }
  }
}

} // namespace
