//===- CLBlastSpeed.cpp - CLBlast's half products, timed against float ----===//
//
//   half-builtins run -- example-clblast-speed [side of the matrices]
//
//===----------------------------------------------------------------------===//

#include "Session.h"

#include <clblast_c.h>

#include <chrono>
#include <cmath>
#include <ctime>
#include <functional>
#include <random>

namespace {

/// The same values in both types.
struct Array {
  Array(const Session &CL, size_t Count, unsigned Seed) : Count(Count) {
    std::minstd_rand Random(Seed);
    std::vector<float> Values(Count);
    for (float &Value : Values)
      Value = (static_cast<float>(Random() % 2048) / 1024) - 1;
    Halves = CL.upload(Values);
    cl_int Error = CL_SUCCESS;
    Floats = clCreateBuffer(CL.Context, CL_MEM_COPY_HOST_PTR,
                            Count * sizeof(float), Values.data(), &Error);
    check(Error, "creating a buffer");
  }

  size_t Count;
  cl_mem Halves, Floats;
};

using Routine = std::function<CLBlastStatusCode()>;

/// The least milliseconds that a routine has taken.
struct Record {
  void attempt(const Session &CL, const char *Name, const Routine &Run) {
    const std::clock_t Used = std::clock();
    const auto Start = std::chrono::steady_clock::now();
    check(Run(), Name);
    check(clFinish(CL.Queue), Name);
    const std::chrono::duration<double, std::milli> Taken =
        std::chrono::steady_clock::now() - Start;
    Elapsed = std::fmin(Elapsed, Taken.count());
    Processor = std::fmin(Processor,
                          1e3 * double(std::clock() - Used) / CLOCKS_PER_SEC);
  }

  double Elapsed = HUGE_VAL, Processor = HUGE_VAL;
};

} // namespace

/// Whether no half is further from its float than 3% of the largest float.
static bool isClose(const Session &CL, const Array &Result) {
  const std::vector<float> Got = CL.download(Result.Halves, Result.Count);
  std::vector<float> Wanted(Result.Count);
  check(clEnqueueReadBuffer(CL.Queue, Result.Floats, CL_TRUE, 0,
                            Wanted.size() * sizeof(float), Wanted.data(), 0,
                            nullptr, nullptr),
        "reading a buffer");
  float Largest = 0;
  for (const float Value : Wanted)
    Largest = std::fmax(Largest, std::fabs(Value));
  bool IsClose = true;
  for (size_t I = 0; I != Got.size(); ++I)
    IsClose &= std::fabs(Got[I] - Wanted[I]) <= 0.03F * Largest;
  return IsClose;
}

static bool race(const Session &CL, const char *Name, const Routine &Half,
                 const Routine &Float, const Array &Result) {
  // In turns, so that a busy machine slows both alike.
  Record InHalf, InFloat;
  for (int Turn = 0; Turn != 10; ++Turn) {
    InHalf.attempt(CL, Name, Half);
    InFloat.attempt(CL, Name, Float);
  }
  const bool Agrees = isClose(CL, Result);
  std::printf("%s %s, at %.2f times its speed (%.2f ms against %.2f; %.2f "
              "times by processor time)\n",
              Name, Agrees ? "agrees with float" : "is WRONG",
              InFloat.Elapsed / InHalf.Elapsed, InHalf.Elapsed, InFloat.Elapsed,
              InFloat.Processor / InHalf.Processor);
  return Agrees;
}

int main(int Argc, char **Argv) {
  const size_t N = Argc > 1 ? std::strtoul(Argv[1], nullptr, 10) : 1024;
  if (N == 0 || Argc > 2) {
    std::fputs("usage: example-clblast-speed [side of the matrices]\n", stderr);
    return EXIT_FAILURE;
  }
  Session CL;
  const Array A(CL, N * N, 1), B(CL, N * N, 2), C(CL, N * N, 3);
  const Array X(CL, N, 4), Y(CL, N, 5);
  const cl_half One = cl_half_from_float(1, CL_HALF_RTE);

  auto Gemm = [&](auto *Call, auto Alpha, cl_mem Array::*Type) -> Routine {
    return [&, Call, Alpha, Type] {
      return Call(CLBlastLayoutRowMajor, CLBlastTransposeNo, CLBlastTransposeNo,
                  N, N, N, Alpha, A.*Type, 0, N, B.*Type, 0, N, 0, C.*Type, 0,
                  N, &CL.Queue, nullptr);
    };
  };
  auto Gemv = [&](auto *Call, auto Alpha, cl_mem Array::*Type) -> Routine {
    return [&, Call, Alpha, Type] {
      return Call(CLBlastLayoutRowMajor, CLBlastTransposeNo, N, N, Alpha,
                  A.*Type, 0, N, X.*Type, 0, 1, 0, Y.*Type, 0, 1, &CL.Queue,
                  nullptr);
    };
  };
  bool Agrees = race(CL, "HGEMM", Gemm(CLBlastHgemm, One, &Array::Halves),
                     Gemm(CLBlastSgemm, 1.0F, &Array::Floats), C);
  Agrees &= race(CL, "HGEMV", Gemv(CLBlastHgemv, One, &Array::Halves),
                 Gemv(CLBlastSgemv, 1.0F, &Array::Floats), Y);
  return Agrees ? EXIT_SUCCESS : EXIT_FAILURE;
}
