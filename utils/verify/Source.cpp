//===- Source.cpp - Many probes as one OpenCL C program -------------------===//
//
// Vectors are moved with plain pointer accesses, so that a probe depends on no
// builtin but the one that it tests.
//
//===----------------------------------------------------------------------===//

#include "verify/Source.h"

namespace hb {

constexpr const char *Prelude = R"(
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#define OUT_OF_LINE static __attribute__((noinline))
#define ARRAYS                                                                 \
  global void *a, global void *b, global void *c, global void *r,              \
      global void *s, global uchar *g
#define LOAD(type, p) ((global type *)p)[i]
#define LOAD3(type, p) (type)(p[3 * i], p[3 * i + 1], p[3 * i + 2])
#define STORE(type, p, v) ((global type *)p)[i] = v
#define STORE3(type, p, v) p[3 * i] = v.x, p[3 * i + 1] = v.y, p[3 * i + 2] = v.z
)";

unsigned ProbeSource::add(const Case &Owner, const Probe &P) {
  const std::string Packed = P.Width == 3 ? "3(" : "(";
  std::string Parameters;
  std::string Arguments;
  std::string Before;
  std::string After;
  auto AddArray = [&](const Scalar &Element, char Array) {
    const std::string Pointer = "global " + std::string(Element.Name) + " *";
    Parameters += ", " + Pointer + Array;
    Arguments += ", (" + Pointer + ")" + Array;
    return withWidth(Element.Name, P.Width);
  };
  for (size_t I = 0; I < Owner.Arguments.size(); ++I) {
    const std::string Type = AddArray(Owner.Arguments[I], "abc"[I]);
    Before += "  " + Type + " " + "xyz"[I] + " = LOAD" + Packed + Type + ", " +
              "abc"[I] + ");\n";
  }
  for (size_t I = 0; I < Owner.Results.size(); ++I) {
    const std::string Type = AddArray(Owner.Results[I], "rs"[I]);
    const std::string Name = I == 0 ? "result" : "stored";
    Before += "  " + Type + " " + Name + ";\n";
    After += "  STORE" + Packed + Type + ", " + "rs"[I] + ", " + Name + ");\n";
  }
  if (Owner.NeedsScratch) {
    Parameters += ", global void *g, local void *l";
    Arguments += ", g + i * " + std::to_string(ScratchSize) + ", l";
  }

  const std::string Number = std::to_string(Count);
  Declarations.insert(P.Declarations);
  Functions += "PROBE void probe" + Number + "(size_t i" + Parameters +
               ") {\n" + Before + "  " + P.Body + "\n" + After + "}\n";
  Kernels += "PROBE_KERNEL(" + Number + Arguments + ")\n";
  Dispatch += "  case " + Number + ": EACH_ITEM probe" + Number + "(i" +
              Arguments + "); break;\n";
  return Count++;
}

std::string ProbeSource::text(bool Inline) const {
  std::string Text = Prelude;
  Text += Inline
              ? "#define PROBE static __attribute__((always_inline))\n"
                "#define EACH_ITEM for (size_t i = first; i < last; ++i)\n"
                "#define EACH_DISPATCH\n"
              : "#define PROBE OUT_OF_LINE\n"
                "#define EACH_ITEM\n"
                "#define EACH_DISPATCH for (size_t i = first; i < last; ++i)\n";
  for (const std::string &Declaration : Declarations)
    Text += Declaration;
  return Text + Functions +
         "static void run_probe(uint probe, size_t first, size_t last, ARRAYS, "
         "local void *l) {\n  EACH_DISPATCH switch (probe) {\n" +
         Dispatch + "  }\n}\n#ifdef PROBE_KERNEL\n" + Kernels + "#endif\n";
}

} // namespace hb
