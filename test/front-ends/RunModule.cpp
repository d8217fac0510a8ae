//===- RunModule.cpp - hb-run-module --------------------------------------===//
//
// An ordinary OpenCL program. It loads SPIR-V or PTX, and prints the sheet that
// the kernel `fill` makes.
//
//===----------------------------------------------------------------------===//

#include "Inputs/sheet.h"

#include "opencl/host/OpenCL.h"
#include "support/Files.h"

#include "llvm/Support/CommandLine.h"

#include <cstdio>

using namespace hb;
namespace opt = llvm::cl;

static opt::opt<std::string> Path(opt::Positional, opt::Required,
                                  opt::desc("<module>"));
static opt::opt<std::string> Choice("device", opt::init("0"));

static llvm::Error run(const cl::Device &Device, const std::string &Module) {
  const cl::Context Context(Device);
  cl_int Error = CL_SUCCESS;
  cl::Program Program;
  if (SPIRVModule::hasMagic(Module)) {
    Program = cl::Program(
        clCreateProgramWithIL(Context(), Module.data(), Module.size(), &Error));
  } else {
    const std::string Text = loadablePTX(Module);
    Program = cl::Program(Context, {Device}, {{Text.begin(), Text.end()}});
  }
  if (Error != CL_SUCCESS)
    throw cl::Error(Error, "clCreateProgramWithIL");
  Program.build();

  std::vector<unsigned char> Sheet(sizeof(Cell) * ROWS * COLUMNS, BLANK);
  const cl::Buffer Buffer(Context, CL_MEM_COPY_HOST_PTR, Sheet.size(),
                          Sheet.data());
  cl::Kernel Kernel(Program, "fill");
  Kernel.setArg(0, Buffer);
  const cl::CommandQueue Queue(Context);
  Queue.enqueueNDRangeKernel(Kernel, cl::NullRange, size_t(COLUMNS), 1);
  Queue.enqueueReadBuffer(Buffer, CL_TRUE, 0, Sheet.size(), Sheet.data());
  std::fwrite(Sheet.data(), 1, Sheet.size(), stdout);
  return llvm::Error::success();
}

int main(int Argc, char **Argv) {
  opt::ParseCommandLineOptions(Argc, Argv);
  const llvm::ExitOnError Check("hb-run-module: ");
  Check(catchOpenCL([&] {
    return run(Check(findOpenCLDevice(Choice)).Handle, Check(readFile(Path)));
  }));
}
