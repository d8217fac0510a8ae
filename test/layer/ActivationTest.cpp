//===- ActivationTest.cpp - The functions beyond OpenCL, under the layer --===//

#include "Fixture.h"

namespace hb {
namespace {

using ActivationTest = LayerTest;

constexpr cl_ushort MinusThree = 0xc200, ItsGelu = 0x9c26;

TEST_F(ActivationTest, NeedNoHeaderAndAMacroSaysSo) {
  const std::string Source = R"(
kernel void k(global ushort *p) {
#ifdef HB_ACTIVATIONS
  *p = as_ushort(hb_gelu((half3)as_half(*p)).z);
#endif
})";
  for (const char *Options : {"", "-cl-std=CL1.1", "-Dgelu=1 -Dtype=2 -Df=3"})
    EXPECT_EQ(run(build(Source, Options), MinusThree), ItsGelu) << Options;
}

TEST_F(ActivationTest, LeaveAProgramItsOwnNames) {
  const std::string Source = R"(
half sigmoid(half x) { return -x; }
constant int gelu = 1;
kernel void k(global ushort *p) {
  *p = as_ushort(hb_gelu(sigmoid(as_half(*p)))) + gelu;
})";
  EXPECT_EQ(run(build(Source), MinusThree ^ 0x8000), ItsGelu + 1);
}

TEST_F(ActivationTest, RefuseAFloat) {
  EXPECT_TRUE(contains(
      failureOf("kernel void k(global half *p) { *p = hb_silu(1.5f * *p); }"),
      "it takes half"));
}

} // namespace
} // namespace hb
