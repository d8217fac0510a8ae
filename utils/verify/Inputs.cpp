//===- Inputs.cpp - The arguments that builtins are tried on --------------===//

#include "verify/Inputs.h"

#include <cfloat>
#include <numbers>

namespace hb {
namespace {

/// A SplitMix64 generator, which gives good numbers from consecutive seeds.
class Random {
public:
  explicit Random(uint64_t Seed) : State(Seed * 0xd1342543de82ef95) {}

  uint64_t bits() {
    uint64_t X = State += 0x9e3779b97f4a7c15;
    X = (X ^ (X >> 30)) * 0xbf58476d1ce4e5b9;
    X = (X ^ (X >> 27)) * 0x94d049bb133111eb;
    return X ^ (X >> 31);
  }
  uint64_t below(uint64_t Limit) { return bits() % Limit; }
  int within(int Radius) { return int(below((2 * Radius) + 1)) - Radius; }
  double real(double Radius) {
    return Radius * ((double(bits() >> 11) * 0x1p-52) - 1);
  }

  /// Half of these are between 1/8 and 16. Half have few significant bits,
  /// which makes exact results and ties common.
  uint16_t half() {
    uint16_t Bits = bits();
    if (below(2))
      Bits = (Bits & 0x83ff) | ((15 + within(3)) << 10);
    return below(2) ? Bits : Bits & (0xffff << below(11));
  }

  /// A close neighbour of X or of -X.
  uint16_t near(uint16_t X) {
    const int Step = within(2);
    return (X + Step) ^ (bits() & HalfSignBit);
  }

private:
  uint64_t State;
};

/// The first 12 are enough where three arguments are combined.
constexpr uint16_t EdgeMagnitudes[] = {
    0x0000, 0x0001, 0x03ff, 0x0400, 0x3800, 0x3bff, 0x3c00, 0x3c01,
    0x7bff, 0x7c00, 0x7c01, 0x7e00, 0x0002, 0x0003, 0x0200, 0x0401,
    0x0800, 0x0c00, 0x1000, 0x1400, 0x3400, 0x3555, 0x37ff, 0x3a00,
    0x3e00, 0x4000, 0x4100, 0x4200, 0x4248, 0x4400, 0x4500, 0x4900,
    0x4c00, 0x4e40, 0x57f0, 0x5800, 0x5bff, 0x5c00, 0x63ff, 0x6400,
    0x6401, 0x67ff, 0x6800, 0x6801, 0x7800, 0x7bfe, 0x7dff, 0x7fff};
constexpr uint64_t HalfEdges = 2 * std::size(EdgeMagnitudes);
constexpr uint64_t FewHalfEdges = 24;

uint16_t halfEdge(uint64_t Index) {
  return EdgeMagnitudes[Index / 2] | (Index % 2 * HalfSignBit);
}

constexpr double RealEdgeMagnitudes[] = {
    0,        1,       2,       0.5,     65504,        65520,        65536,
    0x1p-25,  FLT_MIN, FLT_MAX, DBL_MIN, FLT_TRUE_MIN, DBL_TRUE_MIN, DBL_MAX,
    INFINITY, NAN};
constexpr uint64_t RealEdges = 2 * std::size(RealEdgeMagnitudes);

uint64_t realEdge(const Scalar &Type, uint64_t Index) {
  return convertTo(Type, RealEdgeMagnitudes[Index / 2]) |
         (Index % 2 * Type.signBit());
}

/// The ints up to Limit in magnitude, then both signs of 2^k - 1, 2^k, 2^k + 1.
uint64_t intEdges(int Limit) { return (2 * Limit) + 1 + (6 * 32); }

uint32_t intEdge(int Limit, uint64_t Index) {
  if (Index <= 2 * uint64_t(Limit))
    return Index - Limit;
  Index -= (2 * Limit) + 1;
  const uint32_t Magnitude = (1U << (Index / 6 % 32)) + (Index % 3) - 1;
  return Index % 2 ? -Magnitude : Magnitude;
}

/// The value halfway from a finite, positive half to the next one up.
double midpointAbove(uint16_t Bits) {
  return halfToFloat(Bits) + std::ldexp(1.0, std::max(Bits >> 10, 1) - 26);
}

Operands sampleTriple(Random Draw) {
  const uint16_t X = Draw.half();
  const uint16_t Y = Draw.half();
  const uint16_t Z = Draw.half();
  const double Product = double(halfToFloat(X)) * halfToFloat(Y);
  switch (Draw.below(6)) {
  case 0: // The sum cancels.
    return {X, Y, Draw.near(roundToHalf(Product))};
  case 1: // Only a tiny Z can break a tie in the product.
    return {X, Y, Draw.near(3)};
  case 2: { // The product all but carries Z to a tie.
    const uint16_t From = (Z & ~HalfSignBit) % HalfInfinity;
    const double Gap = midpointAbove(From) - halfToFloat(From);
    const double Goal = Gap * ((2 * Draw.within(4)) + 1);
    return {X, roundToHalf(Goal / halfToFloat(X)), Z};
  }
  case 3: // A share between 0 and 1, for mix.
    return {X, Y, roundToHalf(0.5 + Draw.real(0.5))};
  case 4: { // Z lies between X and Y, for smoothstep and clamp.
    const double Share = 0.5 + Draw.real(0.5);
    return {X, Y,
            roundToHalf(std::lerp(halfToFloat(X), halfToFloat(Y), Share))};
  }
  default:
    return {X, Y, Z};
  }
}

InputSet realBoundaries(const Scalar &Type) {
  // Each finite magnitude and the midpoint above it, with either sign: exactly,
  // one step up and down, and off by some higher bit.
  constexpr uint64_t Boundaries = uint64_t(HalfInfinity) * 2 * 2 * 4;
  return {Boundaries + RealEdges + 8192, [Type](uint64_t I) -> Operands {
            Random Draw(I);
            if (I >= Boundaries + RealEdges)
              return {Draw.bits() & Type.mask()};
            if (I >= Boundaries)
              return {realEdge(Type, I - Boundaries)};
            const uint16_t Half = I / 16;
            const double Point =
                I & 8 ? midpointAbove(Half) : halfToFloat(Half);
            const int64_t Bit = 1LL << Draw.below(Type.Size == 4 ? 12 : 41);
            const int64_t Steps[] = {0, 1, -1, Draw.below(2) ? Bit : -Bit};
            const uint64_t Bits = convertTo(Type, Point) + Steps[I % 4];
            return {(Bits ^ (I & 4 ? Type.signBit() : 0)) & Type.mask()};
          }};
}

InputSet integerBoundaries(const Scalar &Type) {
  // All that do not overflow, then large ones whose low bits look small.
  constexpr uint64_t Radius = 66000;
  return {(2 * Radius) + 16384, [Type](uint64_t I) -> Operands {
            if (I < 2 * Radius)
              return {(I - Radius) & Type.mask()};
            Random Draw(I);
            const uint64_t Low = Draw.within(I & 64 ? 1 : Radius);
            const uint64_t Value = (1ULL << (I % 64)) + Low;
            return {(I & 128 ? -Value : Value) & Type.mask()};
          }};
}

uint64_t sampleFloat(Random &Draw, uint64_t Kind) {
  constexpr double Pi = std::numbers::pi;
  switch (Kind % 8) {
  case 0:
    return uint32_t(Draw.bits());
  case 1: // Next to the zeros and poles of the trigonometric functions.
    return convertTo(scalar::Float, Draw.within(41721) * Pi / 2);
  case 2: // Next to the zero of the logarithms.
    return convertTo(scalar::Float,
                     1 + Draw.real(std::ldexp(1, -int(Kind / 8 % 24))));
  default:
    const double Radii[] = {Pi, 40, 130, 1024, 65536};
    return convertTo(scalar::Float, Draw.real(Radii[(Kind % 8) - 3]));
  }
}

} // namespace

void InputSet::fill(uint64_t First, Batch &To) const {
  if (Fill)
    Fill(First, To);
  else
    for (size_t Lane = 0; Lane < To.Lanes; ++Lane)
      To.setLane(Lane, At(std::min(First + Lane, Count - 1)));
}

/// The first argument counts through the patterns of \p Type. The second is
/// Other(Index >> 16).
template <typename Fn>
static InputSet counting(const Scalar &Type, uint64_t Count, bool IsComplete,
                         Fn Other) {
  return {Count,
          [=](uint64_t I) { return Operands{I & Type.mask(), Other(I >> 16)}; },
          IsComplete,
          [=](uint64_t First, Batch &To) {
            To[0].generate([=](size_t Lane) { return First + Lane; });
            To[1].generate(
                [=](size_t Lane) { return Other((First + Lane) >> 16); });
          }};
}

InputSet everyValue(const Scalar &Type) {
  return counting(Type, Type.mask() + 1, true, [](uint64_t) { return 0U; });
}

InputSet everyPair() {
  return counting(scalar::Half, 1ULL << 32, true, std::identity());
}

InputSet everyHalfWithInts(int Limit) {
  return counting(scalar::Half, intEdges(Limit) << 16, false,
                  [Limit](uint64_t Row) { return intEdge(Limit, Row); });
}

InputSet samplePairs() {
  return {1 << 17, [](uint64_t I) -> Operands {
            if (I < HalfEdges * HalfEdges)
              return {halfEdge(I % HalfEdges), halfEdge(I / HalfEdges)};
            Random Draw(I);
            const uint16_t X = Draw.half();
            return {X, Draw.below(8) ? Draw.half() : Draw.near(X)};
          }};
}

InputSet sampleTriples() {
  return {1 << 18, [](uint64_t I) -> Operands {
            constexpr uint64_t N = FewHalfEdges;
            if (I < N * N * N)
              return {halfEdge(I % N), halfEdge(I / N % N),
                      halfEdge(I / N / N)};
            return sampleTriple(Random(I));
          }};
}

InputSet sampleHalvesWithInts() {
  return {1 << 17, [](uint64_t I) -> Operands {
            if (I < HalfEdges * intEdges(64))
              return {halfEdge(I % HalfEdges), intEdge(64, I / HalfEdges)};
            Random Draw(I);
            if (I % 4 != 0)
              return {Draw.half(), uint32_t(Draw.within(I % 2 ? 6 : 42))};
            // Only a base next to 1 survives a large power.
            const int Scale = int(Draw.below(12));
            const uint16_t X = Draw.near(0x3c00 + Draw.within(1 << Scale));
            return {I % 8 ? X : Draw.half(),
                    uint32_t(Draw.within(70000 >> Scale))};
          }};
}

InputSet sampleVectors(unsigned Width) {
  return {LaneMultiple * 1024, [Width](uint64_t I) -> Operands {
            Random Shared(~(I / Width));
            Random Draw(I);
            const uint64_t Kind = Shared.below(8);
            if (Kind == 0)
              return {halfEdge(Draw.below(FewHalfEdges)),
                      halfEdge(Draw.below(FewHalfEdges))};
            if (Kind < 3)
              return {Draw.half(), Draw.half()};
            const double Radius = std::ldexp(1.0, Shared.within(20) - 4);
            const uint16_t X = roundToHalf(Draw.real(Radius));
            return {X,
                    Kind == 3 ? Draw.near(X) : roundToHalf(Draw.real(Radius))};
          }};
}

InputSet roundingBoundaries(const Scalar &Type) {
  if (Type.Size <= 2)
    return everyValue(Type);
  return Type.Class == Scalar::Floating ? realBoundaries(Type)
                                        : integerBoundaries(Type);
}

InputSet sampleFloats(bool IsBinary) {
  const uint64_t Edges = IsBinary ? RealEdges * RealEdges : RealEdges;
  return {1 << 16, [Edges](uint64_t I) -> Operands {
            if (I < Edges)
              return {realEdge(scalar::Float, I % RealEdges),
                      realEdge(scalar::Float, I / RealEdges)};
            Random Draw(I);
            return {sampleFloat(Draw, I), sampleFloat(Draw, Draw.bits())};
          }};
}

InputSet pick(const InputSet &From, uint64_t Count, unsigned Uniform) {
  return {Count, [From, Uniform](uint64_t I) {
            Operands Own = From.At(Random(I).below(From.Count));
            const Operands Shared =
                From.At(Random(~(I / LaneMultiple)).below(From.Count));
            for (size_t K = 0; K < Own.size(); ++K)
              if ((Uniform >> K) & 1)
                Own[K] = Shared[K];
            return Own;
          }};
}

} // namespace hb
