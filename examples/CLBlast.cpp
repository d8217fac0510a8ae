//===- CLBlast.cpp - CLBlast's half routines, checked against float -------===//
//
//   half-builtins run -- example-clblast
//
//===----------------------------------------------------------------------===//

#include "Session.h"

#include <clblast_c.h>

#include <cmath>
#include <random>

constexpr size_t N = 48;

/// Numbers in (0, 1] that half holds exactly.
static std::vector<float> randomValues(size_t Count, unsigned Seed) {
  std::minstd_rand Random(Seed);
  std::vector<float> Values(Count);
  for (float &Value : Values)
    Value = static_cast<float>(Random() % 1024 + 1) / 1024;
  return Values;
}

/// No term is negative, so each of \p Roundings adds at most half a unit in the
/// last place of the result.
static bool agrees(const char *Routine, const std::vector<float> &Got,
                   const std::vector<float> &Wanted, float Roundings) {
  float Bound = Roundings * 0x1p-11F, Worst = 0;
  bool Agrees = true;
  for (size_t I = 0; I != Got.size(); ++I) {
    float Error = std::fabs(Got[I] - Wanted[I]) / Wanted[I];
    Agrees &= Error <= Bound;
    Worst = std::fmax(Worst, Error);
  }
  std::printf("%s %s: relative error %.1e, bound %.1e\n", Routine,
              Agrees ? "agrees with float" : "is WRONG", Worst, Bound);
  return Agrees;
}

static bool axpy(Session &CL) {
  std::vector<float> X = randomValues(N * N, 1), Y = randomValues(N * N, 2);
  cl_mem Result = CL.upload(Y);
  check(CLBlastHaxpy(X.size(), cl_half_from_float(1.5F, CL_HALF_RTE),
                     CL.upload(X), 0, 1, Result, 0, 1, &CL.Queue, nullptr),
        "HAXPY");
  for (size_t I = 0; I != X.size(); ++I)
    Y[I] += 1.5F * X[I];
  return agrees("HAXPY", CL.download(Result, Y.size()), Y, 2);
}

static bool dot(Session &CL) {
  std::vector<float> X = randomValues(N, 3), Y = randomValues(N, 4);
  cl_mem Result = CL.upload({0});
  check(CLBlastHdot(N, Result, 0, CL.upload(X), 0, 1, CL.upload(Y), 0, 1,
                    &CL.Queue, nullptr),
        "HDOT");
  float Sum = 0;
  for (size_t I = 0; I != N; ++I)
    Sum += X[I] * Y[I];
  return agrees("HDOT", CL.download(Result, 1), {Sum}, N);
}

static bool gemm(Session &CL) {
  std::vector<float> A = randomValues(N * N, 5), B = randomValues(N * N, 6);
  std::vector<float> C = randomValues(N * N, 7);
  cl_mem Result = CL.upload(C);
  cl_half One = cl_half_from_float(1, CL_HALF_RTE);
  check(CLBlastHgemm(CLBlastLayoutRowMajor, CLBlastTransposeNo,
                     CLBlastTransposeNo, N, N, N, One, CL.upload(A), 0, N,
                     CL.upload(B), 0, N, One, Result, 0, N, &CL.Queue, nullptr),
        "HGEMM");
  for (size_t Row = 0; Row != N; ++Row)
    for (size_t Column = 0; Column != N; ++Column)
      for (size_t K = 0; K != N; ++K)
        C[Row * N + Column] += A[Row * N + K] * B[K * N + Column];
  return agrees("HGEMM", CL.download(Result, C.size()), C, N + 1);
}

int main() {
  Session CL;
  bool Agrees = axpy(CL);
  Agrees &= dot(CL);
  Agrees &= gemm(CL);
  return Agrees ? EXIT_SUCCESS : EXIT_FAILURE;
}
