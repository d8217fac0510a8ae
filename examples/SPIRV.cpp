//===- SPIRV.cpp - A kernel that comes as SPIR-V --------------------------===//
//
// The module has a kernel `softplus` that takes an array of halves.
//
//   half-builtins run -- example-spirv softplus.spv
//
//===----------------------------------------------------------------------===//

#include "Session.h"

#include <fstream>
#include <sstream>

int main(int Argc, char **Argv) {
  std::stringstream File;
  File << std::ifstream(Argc == 2 ? Argv[1] : "").rdbuf();
  const std::string Module = File.str();

  Session CL;
  cl_int Error = CL_SUCCESS;
  cl_program Program =
      clCreateProgramWithIL(CL.Context, Module.data(), Module.size(), &Error);
  check(Error, "loading the module");
  for (float Y : CL.run(CL.build(Program, "softplus"), {-4, 0, 1}, 3))
    std::printf("%.5g\n", Y);
}
