//===- launch.cu - Runs sheet.cu, as nvcc or as NVRTC compiles it ---------===//
//
// With arguments, NVRTC compiles the file that the first names, and the rest
// are its options.
//
//===----------------------------------------------------------------------===//

#include "sheet.cu"

#include <nvrtc.h>

#include <cstdio>
#include <fstream>
#include <sstream>
#include <vector>

static const void *compile(char **Arguments, int Count) {
  std::stringstream Text;
  Text << std::ifstream(Arguments[0]).rdbuf();
  nvrtcProgram Program;
  nvrtcCreateProgram(&Program, Text.str().c_str(), Arguments[0], 0, nullptr,
                     nullptr);
  size_t Size = 0;
  if (nvrtcCompileProgram(Program, Count - 1, Arguments + 1)) {
    nvrtcGetProgramLogSize(Program, &Size);
    std::string Log(Size, '\0');
    nvrtcGetProgramLog(Program, Log.data());
    std::fputs(Log.c_str(), stderr);
    return nullptr;
  }
  nvrtcGetCUBINSize(Program, &Size);
  static std::string Code(Size, '\0');
  nvrtcGetCUBIN(Program, Code.data());
  cudaLibrary_t Library = nullptr;
  cudaKernel_t Kernel = nullptr;
  cudaLibraryLoadData(&Library, Code.data(), nullptr, nullptr, 0, nullptr,
                      nullptr, 0);
  cudaLibraryGetKernel(&Kernel, Library, "fill");
  return Kernel;
}

int main(int Argc, char **Argv) {
  const void *Kernel = Argc > 1 ? compile(Argv + 1, Argc - 1)
                                : reinterpret_cast<const void *>(fill);
  const size_t Size = size_t(3) * ROWS * COLUMNS * sizeof(Cell);
  Cell *Sheets = nullptr;
  void *Arguments[] = {&Sheets};
  std::vector<char> Bytes(Size);
  if (cudaMalloc(&Sheets, Size) || cudaMemset(Sheets, BLANK, Size) ||
      cudaLaunchKernel(Kernel, COLUMNS / 64, 64, Arguments) ||
      cudaMemcpy(Bytes.data(), Sheets, Size, cudaMemcpyDeviceToHost)) {
    std::fprintf(stderr, "%s\n", cudaGetErrorString(cudaGetLastError()));
    return 1;
  }
  std::fwrite(Bytes.data(), 1, Size, stdout);
}
