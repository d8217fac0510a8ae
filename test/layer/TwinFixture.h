//===- TwinFixture.h - A kernel's twin against the kernel itself ----------===//

#ifndef HB_LAYER_TWINFIXTURE_H
#define HB_LAYER_TWINFIXTURE_H

#include "Fixture.h"

#include <random>

namespace hb {

class TwinTest : public LayerTest {
protected:
  using Halves = std::vector<cl_ushort>;

  void SetUp() override {
    setVariable("HALF_BUILTINS_VERBOSE", "1");
    LayerTest::SetUp();
    if (isNVIDIA())
      GTEST_SKIP() << "only PoCL gets twins";
  }

  /// Moderate values of both signs.
  static Halves randomHalves(size_t Count) {
    // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
    std::mt19937 Random;
    Halves Data(Count);
    for (cl_ushort &Bits : Data)
      Bits = (Random() & 0x8fff) + 0x3400;
    return Data;
  }

  /// Runs \p Action, and keeps in Said what the layer reports meanwhile.
  template <typename Fn> auto listenTo(Fn Action) {
    testing::internal::CaptureStderr();
    auto Result = Action();
    Said = testing::internal::GetCapturedStderr();
    return Result;
  }

  cl_program buildWithTwins(const std::string &Source,
                            const std::string &Options = "") {
    return listenTo([&] { return build(Pragma + Source, Options); });
  }

  cl_program buildScalar(const std::string &Source,
                         const std::string &Options = "") {
    setVariable("HALF_BUILTINS_NO_VECTORIZE", "1");
    cl_program Program = buildWithTwins(Source, Options);
    setVariable("HALF_BUILTINS_NO_VECTORIZE", "0");
    return Program;
  }

  Halves launch(cl_kernel Kernel, const Halves &Data, const Launch &Shape) {
    return listenTo([&] { return run(Kernel, Data, Shape); });
  }

  /// Of the last launch, if that was the first to need its twin.
  testing::AssertionResult wasVectorized() const {
    if (Said.find("not vectorized") != std::string::npos)
      return testing::AssertionFailure() << Said;
    return contains(Said, " lanes");
  }

  /// Names the first difference.
  static testing::AssertionResult areSame(const Halves &Got,
                                          const Halves &Wanted) {
    const auto [Ours, Theirs] = std::ranges::mismatch(Got, Wanted);
    if (Ours == Got.end())
      return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "cell " << Ours - Got.begin() << " has the bits " << *Ours
           << " and not " << *Theirs;
  }

  std::string Said;
};

} // namespace hb

#endif // HB_LAYER_TWINFIXTURE_H
